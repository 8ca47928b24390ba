import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { linkTo, openSite, share } from "./browser.js";

const DESK = { viewport: { width: 1000, height: 480 } };
const RED_RINGS = '<shooter count="40" speed="1.5" interval="20" sprite="ball" color="red"/>';
const site = await openSite();
after(() => site.close());
afterEach(() => site.dismissVisitors());

async function type({ page }, text) {
  await page.click(".cm-content");
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

function untilEditorHas({ page }, words) {
  return page.locator(".cm-content", { hasText: words }).waitFor();
}

function untilBullets(visitor, colour) {
  const isIt = {
    red: (r, g, b) => r > 180 && g < 90 && b < 110,
    green: (r, g, b) => g > 180 && r < 110 && b < 150,
  }[colour];
  return visitor.until(`${colour} bullets`, async () => share(await visitor.picture(), isIt) > 0.004);
}

test("an edit shows at once, an error at its line, and the draft outlasts a reload", async () => {
  const visitor = await site.visitor(DESK);
  const { page } = visitor;
  await visitor.open("lab.html");
  const examples = await page.locator("optgroup[label=Examples] option").allTextContents();
  for (const file of readdirSync("../levels/patterns")) assert(examples.includes(file.replace(".xml", "")));

  await type(visitor, RED_RINGS);
  await untilBullets(visitor, "red");
  await type(visitor, '<!-- 🌸 -->\n<shooter\n  color="green" sped="2"/>');
  await page.locator("#problems", { hasText: /Line 3.*sped.*speed/ }).waitFor();
  assert.equal(await page.textContent(".cm-lintRange"), "sped");
  await type(visitor, RED_RINGS.replace("red", "green"));
  await untilBullets(visitor, "green");
  assert.equal(await page.textContent("#problems"), "");

  await page.keyboard.insertText("<!-- the last word -->");
  await visitor.reload();
  await untilEditorHas(visitor, "the last word");
  await untilBullets(visitor, "green");
  await visitor.leave();
});

test("a proof leaves the page running, and tells a route from none", async () => {
  const visitor = await site.visitor(DESK);
  const { page } = visitor;
  await visitor.open("lab.html");
  await type(visitor, `<phase survival="true" seconds="12">${RED_RINGS}</phase>`);
  await page.click("#prove");
  const state = async () => (
    await visitor.frames(5),
    page.$eval("#proving", (bar) => [bar.hidden, bar.value])
  );
  await visitor.until("frames in the middle of the proof", async () => {
    const [isOver, done] = await state();
    assert(!isOver);
    return done > 0;
  });
  await page.locator("#verdict.found", { hasText: "route found" }).waitFor();

  await type(visitor, '<shooter count="720" speed="6" interval="60"/>');
  await page.locator("#verdict").waitFor({ state: "hidden" });
  await page.click("#prove");
  await page.locator("#verdict.error", { hasText: "no route" }).waitFor();
  await visitor.leave();
});

test("a link carries a pattern, as text, and never replaces a draft", async () => {
  const [author, reader] = [await site.visitor(DESK), await site.visitor(DESK)];
  const markup = "<img/src=x/onerror=alert(1)>";
  await author.open("lab.html");
  await type(author, `<shooter sprite="${markup.replace("<", "&lt;")}"/><!-- 桜 ${markup} -->`);
  await author.page.click("#share");
  await author.page.waitForURL(/#pattern=/);
  const link = author.page.url();
  await author.leave();

  const { page } = reader;
  await reader.open("lab.html");
  await type(reader, `${RED_RINGS}<!-- mine -->`);
  await page.goto(`${link}).`);
  await untilEditorHas(reader, `桜 ${markup}`);
  await page.locator("#problems", { hasText: markup }).waitFor();
  assert.equal(await page.locator("#writing img[src]").count(), 0);

  await reader.reload();
  await untilEditorHas(reader, "桜");
  await type(reader, `${RED_RINGS}<!-- theirs, changed -->`);
  await page.locator("option", { hasText: "pattern-1" }).waitFor({ state: "attached" });
  await page.selectOption("#shelf", "flower-1");
  await untilEditorHas(reader, "mine");
  await reader.leave();
});

test("a link that is too large, cut short or not text is refused", async () => {
  const visitor = await site.visitor(DESK);
  await visitor.open("lab.html");
  for (const [link, why] of [
    [linkTo(Buffer.alloc(200 << 20, " ")), "larger than the limit of 4 MiB"],
    [linkTo(RED_RINGS).slice(0, -9), "cut short"],
    [linkTo(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0, 1, 2, 0, 0])), "not a text file"],
  ]) {
    await visitor.page.goto(site.address + link);
    await visitor.page.locator("#status.error", { hasText: why }).waitFor();
    await untilEditorHas(visitor, "A flower");
  }
  await visitor.leave();
});
