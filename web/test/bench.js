// What `docs/browser.md` records: `bench.js [PART...]`. It reads the wall clock, so it needs an idle machine.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { linkTo, openSite } from "./browser.js";

const LAUNCHES = 5;
const STAGES = readdirSync("../levels/campaign").filter((name) => !name.endsWith(".xml"));

const site = await openSite();
const wanted = process.argv.slice(2);
console.log(`Chromium ${site.version}`);
for (const part of [size, launch, densest, day, campaignStart, stageStarts]) {
  if (wanted.length === 0 || wanted.includes(part.name)) await part();
}
await site.close();

function median(numbers) {
  return numbers.toSorted((one, other) => one - other)[numbers.length >> 1];
}

function size() {
  const wasm = readdirSync(process.env.SITE).filter((file) => file.includes(".wasm"));
  const bytes = wasm.reduce((sum, file) => sum + statSync(join(process.env.SITE, file)).size, 0);
  console.log(`compressed wasm: ${(bytes / 1e6).toFixed(2)} MB`);
}

async function launch() {
  const times = [];
  while (times.length < LAUNCHES) {
    const visitor = await site.visitor({ viewport: { width: 960, height: 720 } });
    await visitor.open();
    times.push(await visitor.page.evaluate(() => performance.getEntriesByName("first-frame")[0].startTime));
    await visitor.leave();
  }
  console.log(
    `to the title, with no cache: ${median(times).toFixed(0)} ms, of ${times.map(Math.round).join(", ")}`,
  );
}

async function densest() {
  const visitor = await site.visitor();
  await visitor.open();
  visitor.page.on("console", (line) => console.log(line.text()));
  await visitor.page.evaluate(() => wasm_exports.bench_frames());
  await visitor.leave();
}

async function day() {
  for (const date of ["2027-01-01", "2027-01-02", "2027-01-03"]) {
    const visitor = await site.visitor();
    await visitor.open();
    const start = Date.now();
    await visitor.composeDay(date);
    console.log(
      `the Daily of ${date}: ready ${((Date.now() - start) / 1000).toFixed(1)} s after leaving the title`,
    );
    await visitor.leave();
  }
}

/** From now on, each whole frame is timed, with its calls to WebGL. */
async function listen(visitor) {
  await visitor.until("sound", async () => (await visitor.loudness()) > 0);
  await visitor.page.evaluate(() => {
    const frame = globalThis.animation;
    globalThis.costs = [];
    globalThis.animation = () => {
      const start = performance.now();
      frame();
      costs.push(performance.now() - start);
    };
  });
}

async function report(what, visitor) {
  const [costs, dropouts] = await visitor.page.evaluate(() => [
    costs,
    performance.getEntriesByName("dropout").length,
  ]);
  const second = (at) => costs.slice(at, at + 60).reduce((sum, cost) => sum + cost) / 60;
  const figures = {
    median: median(costs),
    "costliest 60": Math.max(...costs.slice(60).map((_, at) => second(at))),
    longest: Math.max(...costs),
  };
  const shown = Object.entries(figures).map(([name, cost]) => `${name} ${cost.toFixed(1)} ms`);
  console.log(`${what}: ${dropouts} dropouts; of ${costs.length} frames, ${shown.join(", ")}`);
  await visitor.leave();
}

async function campaignStart() {
  const visitor = await site.visitor();
  await visitor.open();
  await visitor.keys("ArrowDown", "ArrowUp");
  await listen(visitor);
  await visitor.keys("Enter", "ArrowDown", "Enter", "Enter", "Enter");
  await visitor.page.keyboard.down("z");
  await visitor.page.waitForTimeout(20_000);
  await report("from the title into the campaign", visitor);
}

/** In the lab, which can jump to a boss. The music changes as it does in a run. */
async function stageStarts() {
  for (const stage of STAGES) {
    const visitor = await site.visitor({ viewport: { width: 1280, height: 560 } });
    await visitor.open("lab.html");
    await visitor.page.click("#sound");
    await listen(visitor);
    await visitor.page.goto(
      site.address + linkTo(`<campaign><level src="campaign/${stage}/stage.xml"/></campaign>`),
    );
    await visitor.page.waitForTimeout(4000);
    await visitor.page.focus("canvas");
    await visitor.keys("d", "d", "f");
    for (let part = 0; part < 32; part++) {
      await visitor.page.keyboard.press("PageDown");
      await visitor.page.waitForTimeout(500);
    }
    await report(`${stage}, its start and its bosses`, visitor);
  }
}
