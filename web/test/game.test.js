import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { PNG } from "pngjs";
import { difference, openSite, PHONE, share } from "./browser.js";
import { verify } from "./verify.js";

const RELEASED = "../tests/released/0.1";
const site = await openSite();
after(() => site.close());
afterEach(() => site.dismissVisitors());

/** Past the offer of the lesson, the difficulty and the ship. */
async function startCampaign(visitor) {
  await visitor.keys("Enter", "ArrowDown", "Enter", "Enter", "Enter");
  await visitor.untilScreen("play");
}

function onDesktop(...words) {
  return JSON.parse(execFileSync(process.env.DESKTOP_GAME, [...words, "--json"]));
}

/** A zipped mod whose music is one high A. */
function tuningFork() {
  const folder = `${process.env.STARLASH_HOME}/fork`;
  mkdirSync(`${folder}/music`, { recursive: true });
  writeFileSync(`${folder}/music/a.score`, "score 1\ninstrument fork\n  sine\nsection a\n  fork A5:64");
  writeFileSync(`${folder}/stage.xml`, '<stage music="a"><timeline><wait seconds="600"/></timeline></stage>');
  execFileSync(process.env.DESKTOP_GAME, ["pack", folder, "--out", `${folder}.zip`], { stdio: "pipe" });
  return readFileSync(`${folder}.zip`);
}

test("keys play a stage with picture and sound, and the run outlasts a reload", async () => {
  const visitor = await site.visitor();
  const { page } = visitor;
  await visitor.open();
  await visitor.frames(40);
  const title = await visitor.picture();
  assert(share(title, (r, g, b) => r > 220 && g > 170 && b < 170) > 0.005, "the logo is gold");
  assert.equal(await visitor.loudness(), 0);

  await startCampaign(visitor);
  await page.keyboard.down("z");
  await page.keyboard.down("ArrowLeft");
  await visitor.frames(30);
  await page.keyboard.up("ArrowLeft");
  await visitor.frames(30);
  const stage = await visitor.picture();
  assert(difference(stage, title) > 0.3);
  assert(share(stage, (r, g, b) => r + g + b > 90) > 0.2, "it is not dark");
  await visitor.until("music", async () => (await visitor.loudness()) > 0.01);
  await visitor.frames(240);
  assert(difference(stage, await visitor.picture()) > 0.02, "it moves");

  await visitor.keys("F12");
  await visitor.untilNotice("Report saved");
  await visitor.setHidden(true);
  await visitor.untilScreen("menu");
  await visitor.until("silence", () => page.evaluate(() => tap.context.state === "suspended"));
  await visitor.reload();

  const replay = await visitor.download("last-run.replay");
  const { frames, score, misses, ship_x } = onDesktop("replay", replay, "--verify");
  assert(frames > 200 && score > 0, `${frames} frames, ${score} points`);
  assert(ship_x < 150 || misses > 0, "the ship went left, and only a miss brings it back");
  assert.equal(verify(replay).score, score);
  const stored = async (name) => readFileSync(await visitor.download(name), "utf8");
  assert.match(await stored("records.json"), new RegExp(`\\b${score}\\b`));
  assert.equal(JSON.parse(await stored("settings.json")).known.lesson, true);
  const reported = PNG.sync.read(readFileSync(await visitor.download("screenshot.png")));
  assert(difference(reported, stage) < difference(reported, title), "the report shows the stage");
  assert(readFileSync(await visitor.download()).includes("starlash/replays/last-run.replay"));
  await visitor.leave();
});

test("the released replays end as they did on the desktop", () => {
  for (const [name, expected] of Object.entries(
    JSON.parse(readFileSync(`${RELEASED}/replays/expected.json`)),
  )) {
    const { frames, score, misses } = verify(`${RELEASED}/replays/${name}`);
    assert.deepEqual([frames, score, misses], [expected.frames, expected.score, expected.misses], name);
  }
});

test("a dropped replay, level or zipped mod opens, and reaches another tab", async () => {
  const visitor = await site.visitor();
  const other = await visitor.inAnotherTab();
  await other.open();
  // Two pictures at once would slow the test.
  await other.page.setViewportSize({ width: 64, height: 48 });
  await visitor.open();
  const title = await visitor.picture();
  await visitor.drop("友達.replay", readFileSync(`${RELEASED}/replays/crowd.replay`));
  await visitor.untilNotice("Installed as 友達.replay");
  await visitor.frames(40);
  assert(difference(title, await visitor.picture()) > 0.3);

  await visitor.drop("<b>ring.xml", Buffer.from("\ufeff<shooter count='9'/>", "utf16le"));
  await visitor.untilNotice("Installed as level.xml");
  await visitor.drop("broken.xml", "<shooter");
  await visitor.untilNotice("broken.xml was not installed");
  await visitor.drop("fork.zip", tuningFork());
  await visitor.untilNotice("Installed as fork.zip");
  await visitor.until("the mod's run", async () => (await visitor.keys("Enter"), visitor.isPlaying()));
  await visitor.until("the mod's music", async () => Math.abs((await visitor.pitch()) - 880) < 6);
  // A run of under a second is not kept.
  await visitor.frames(90);

  const names = await other.fileNames();
  for (const name of ["replays/友達.replay", "levels/level.xml", "levels/fork.zip"])
    assert(names.includes(name), name);
  await visitor.reload();
  assert.equal(
    onDesktop("replay", await visitor.download("last-run.replay"), "--verify").level,
    "fork/stage",
  );
  await visitor.leave();
});

test("a forbidden storage is told, and the game plays on", async () => {
  const visitor = await site.visitor();
  await visitor.context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await visitor.open();
  await visitor.untilNotice("allows no storage");
  await startCampaign(visitor);
  await visitor.leave();
});

test("a full storage is told, and what it could not keep can be downloaded", async () => {
  const visitor = await site.visitor();
  const chromium = await visitor.context.newCDPSession(visitor.page);
  await visitor.page.goto(`${site.address}icon.svg`);
  await chromium.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(site.address).origin,
    quotaSize: 30_000,
  });
  await visitor.open();
  const replay = readFileSync(`${RELEASED}/replays/campaign-easy-halo.replay`);
  await visitor.drop("long.replay", replay);
  await visitor.untilNotice("storage is full");
  assert(readFileSync(await visitor.download("long.replay")).equals(replay));
  await visitor.leave();
});

test("a phone plays by touch", async () => {
  const visitor = await site.visitor({ ...PHONE, deviceScaleFactor: 1 });
  const { page } = visitor;
  const tap = async (...buttons) => {
    for (const button of buttons) {
      await page.tap(`[data-button=${button}]`);
      await visitor.frames(15);
    }
  };
  await visitor.open();
  await tap("confirm", "down", "confirm", "confirm", "confirm");
  await visitor.untilScreen("play");
  const chromium = await visitor.context.newCDPSession(page);
  for (const [type, x] of [["touchStart", 100], ["touchMove", 130], ["touchMove", 165], ["touchEnd"]]) {
    await chromium.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 400 }] : [] });
    await visitor.frames(15);
  }
  await visitor.until("music", async () => (await visitor.loudness()) > 0.01);
  await tap("bomb", "crack", "pause");
  await visitor.untilScreen("menu");
  await visitor.reload();
  const { ship_x, bombs } = onDesktop("replay", await visitor.download("last-run.replay"), "--verify");
  // The field's 400 units, with their margins, span the phone's 390 points.
  assert(Math.abs(ship_x - (192 + (65 * 400) / 390)) < 2, `the ship is at ${ship_x}`);
  assert.equal(bombs, 1);
  await visitor.leave();
});

test("a pad plays, and F11 fills the screen", async () => {
  const visitor = await site.visitor();
  await visitor.context.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    globalThis.pad = {
      id: "Pad",
      index: 0,
      connected: true,
      mapping: "standard",
      axes: [0, 0, 0, 0],
      buttons,
    };
    // The bindings ask what class each part is of.
    for (const kind of [Gamepad, GamepadButton])
      Object.defineProperty(kind, Symbol.hasInstance, { value: () => true });
    navigator.getGamepads = () => [pad];
  });
  await visitor.open();
  const [SOUTH, DOWN] = [0, 13];
  for (const button of [SOUTH, DOWN, SOUTH, SOUTH, SOUTH]) {
    for (const pressed of [true, false]) {
      await visitor.page.evaluate(
        ([button, pressed]) => (pad.buttons[button] = { pressed, value: +pressed }),
        [button, pressed],
      );
      await visitor.frames(pressed ? 3 : 15);
    }
  }
  await visitor.untilScreen("play");
  await visitor.keys("F11");
  await visitor.page.waitForFunction(() => document.fullscreenElement !== null);
  await visitor.page.evaluate(() => document.exitFullscreen());
  await visitor.untilScreen("menu");
  await visitor.leave();
});

test("a day is composed as on the desktop, and plays", { timeout: 600_000 }, async () => {
  const visitor = await site.visitor();
  await visitor.open();
  const name = await visitor.composeDay("2027-01-02");
  await visitor.keys("Enter", "Enter");
  await visitor.untilScreen("play");
  await visitor.reload();
  const composed = readFileSync(await visitor.download(name), "utf8");
  await visitor.leave();
  rmSync(process.env.STARLASH_HOME, { recursive: true, force: true });
  onDesktop("prove", "modes/daily", "--seed", "20270102", "--phase", "1", "--margin", "0", "--no-spots");
  assert.equal(composed, readFileSync(`${process.env.STARLASH_HOME}/${name}`, "utf8"));
});

test("the browser's language is the game's, and only its font is fetched", async () => {
  const pictures = [];
  for (const [locale, fonts, files] of [
    ["en-US", [], "Your files"],
    ["ja-JP", ["ja.otf"], "ファイル"],
  ]) {
    const visitor = await site.visitor({ locale });
    await visitor.open();
    await visitor.keys("ArrowUp", "ArrowUp", "Enter");
    await visitor.frames(60);
    const fetched = visitor.requests
      .map((url) => url.split("/").pop())
      .filter((name) => /^..\.otf$/.test(name));
    assert.deepEqual([fetched, await visitor.page.textContent("#show-files")], [fonts, files]);
    assert(!visitor.notices.some((notice) => notice.includes("font")));
    pictures.push(await visitor.picture());
    await visitor.leave();
  }
  assert(difference(...pictures) > 0.03, "How to Play is drawn in other letters");
});
