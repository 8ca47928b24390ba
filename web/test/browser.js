// The site on the plainest of file hosts, in a subfolder, and a headless Chromium to visit it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const FOLDER = "/games/starlash/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** A software renderer on a busy machine is slow, and no test is about speed. */
const PATIENCE_MS = 90_000;

export const PHONE = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export async function openSite() {
  const server = createServer(async ({ url }, response) => {
    const file = url.startsWith(FOLDER) && (url.slice(FOLDER.length) || "index.html");
    const bytes = file && (await readFile(join(process.env.SITE, file)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, {
      "content-type": TYPES[extname(file || "")] ?? "application/octet-stream",
    });
    response.end(bytes || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    // The default renderer is too slow to play on.
    args: [
      "--use-angle=gl-egl",
      "--ignore-gpu-blocklist",
      "--autoplay-policy=document-user-activation-required",
    ],
  });
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  return {
    address,
    version: browser.version(),
    /** Someone who has never been here. */
    async visitor(options) {
      const context = await browser.newContext({
        viewport: { width: 640, height: 480 },
        locale: "en-US",
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript(tapSound);
      return new Visitor(context, await context.newPage(), address);
    },
    /** One that a failed test left behind would slow the rest. */
    dismissVisitors: () => Promise.all(browser.contexts().map((context) => context.close())),
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export function linkTo(text) {
  return `lab.html#pattern=${deflateSync(text).toString("base64url")}`;
}

/** Runs in the page, and listens in on whatever reaches the speakers. */
function tapSound() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (to) {
    connect.call(this, (globalThis.tap = new AnalyserNode(this.context, { fftSize: 16384 })));
    return connect.call(this, to);
  };
}

class Visitor {
  notices = [];
  faults = [];
  requests = [];

  constructor(context, page, address) {
    Object.assign(this, { context, page, address });
    page.on("console", (message) =>
      (message.type() === "error" ? this.faults : this.notices).push(message.text()),
    );
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  async inAnotherTab() {
    return new Visitor(this.context, await this.context.newPage(), this.address);
  }

  async open(path = "") {
    await this.page.goto(this.address + path);
    await this.untilScreen("menu");
  }

  async reload() {
    await this.page.reload();
    await this.untilScreen("menu");
  }

  async leave() {
    await this.context.close();
    assert.deepEqual(this.faults, []);
    assert.deepEqual(
      this.requests.filter((url) => !url.startsWith(this.address)),
      [],
    );
  }

  async untilScreen(screen) {
    await this.page
      .locator(`body[data-screen=${screen}], #failure:not([hidden])`)
      .first()
      .waitFor({ state: "attached" });
    assert.equal(await this.page.textContent("#failure-reason"), "");
  }

  async until(what, isSo) {
    for (const start = Date.now(); !(await isSo()); await this.page.waitForTimeout(50)) {
      assert(Date.now() - start < PATIENCE_MS, `gave up waiting for ${what}`);
    }
  }

  untilNotice(words) {
    return this.until(`"${words}"`, () => this.notices.some((notice) => notice.includes(words)));
  }

  /** Each is at least one tick of the game, at 60 Hz. */
  frames(count) {
    return this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(15);
    }
  }

  async isPlaying() {
    return (await this.page.getAttribute("body", "data-screen")) === "play";
  }

  drop(name, bytes) {
    const file = [name, Buffer.from(bytes).toString("base64")];
    return this.page.evaluate(([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, file);
  }

  /** Headless Chromium hides no tab, so this tells the page what a browser would. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  fileNames() {
    return this.page.evaluate(() => {
      document.getElementById("show-files").click();
      document.getElementById("close-files").click();
      return Array.from(document.querySelectorAll("#file-list span"), (name) => name.textContent);
    });
  }

  /** From the title, on a date such as `2027-01-02`. Gives the name of the file that keeps the day. */
  async composeDay(date) {
    await this.page.evaluate((date) => (Date.now = () => Date.parse(`${date}T12:00`)), date);
    await this.keys("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
    const kept = this.page.evaluate(
      () =>
        new Promise((found) => {
          new BroadcastChannel("starlash").onmessage = ({ data }) =>
            data.path.includes("/days/") && found(data.path);
        }),
    );
    await this.page.keyboard.press("Enter");
    return (await kept).replace("starlash/", "");
  }

  /** The path of a file that the dialog of the player's files gives. */
  async download(name) {
    await this.page.mouse.move(300, 300, { steps: 2 });
    await this.page.click("#show-files");
    const button = name
      ? this.page.locator("li", { hasText: name }).getByText("Download")
      : this.page.locator("#download-all");
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    await this.page.click("#close-files");
    return download.path();
  }

  async picture() {
    return PNG.sync.read(await this.page.locator("canvas").screenshot());
  }

  /** The strongest frequency, in Hz. */
  pitch() {
    return this.page.evaluate(() => {
      const levels = new Float32Array(tap.frequencyBinCount);
      tap.getFloatFrequencyData(levels);
      return (levels.indexOf(Math.max(...levels)) * tap.context.sampleRate) / tap.fftSize;
    });
  }

  /** Of the last third of a second, as a root mean square. */
  loudness() {
    return this.page.evaluate(() => {
      const samples = new Float32Array(globalThis.tap?.fftSize ?? 1);
      globalThis.tap?.getFloatTimeDomainData(samples);
      return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
    });
  }
}

/** The share of a picture's pixels for which `isIt(red, green, blue, index)` holds. */
export function share({ data }, isIt) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += isIt(data[at], data[at + 1], data[at + 2], at);
  return count / (data.length / 4);
}

export function difference(one, { data }) {
  return share(
    one,
    (r, g, b, at) => Math.abs(r - data[at]) + Math.abs(g - data[at + 1]) + Math.abs(b - data[at + 2]) > 30,
  );
}
