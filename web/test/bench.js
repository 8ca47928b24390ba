// What `docs/browser.md` records. It reads the wall clock, so it needs an idle machine.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { openSite } from "./browser.js";

const LAUNCHES = 5;
/** The phase that holds the campaign's busiest second. */
const DENSEST = ["campaign/6-mainspring", "--phase", "9", "--difficulty", "lunatic"];
/** Every tune starts in turn, with a boss and its art. */
const PARADE = `<campaign>${readdirSync("../levels/campaign")
  .filter((file) => /^\d/.test(file))
  .map((file) => `<level src="campaign/${file}"/>`)
  .join("")}</campaign>`;

const site = await openSite();
console.log(`Chromium ${site.version}`);
const wanted = process.argv.slice(2);
for (const part of [size, launch, rules, wholeFrames, sound]) {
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
  console.log(`to the title, with no cache: ${median(times).toFixed(0)} ms, of ${times.map(Math.round).join(", ")}`);
}
