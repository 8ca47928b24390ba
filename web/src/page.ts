// What both pages are built on: the game, loaded and joined to its storage, its sound and its helpers.

import { canvas, runOneFrame, tameLoader, windowImports } from "./canvas";
import { byId } from "./dom";
import { Helper } from "./helper";
import type { Bytes, Host } from "./host";
import { useLabels } from "./labels";
import type { GameEvent, News } from "./messages";
import { Sound } from "./sound";
import { type Kept, readKept, Storage } from "./storage";
import { download, instantiate, type Wasm } from "./wasm";

export class Page {
  readonly storage: Storage;
  readonly sound: Sound;
  readonly #news = new EventTarget();

  /** Loads the game, lets `prepare` start it, and shows it at its first frame. */
  static async open(prepare: (page: Page) => void | Promise<void>): Promise<void> {
    byId("reload").onclick = () => location.reload();
    try {
      const showProgress = (fraction: number) => (byId<HTMLProgressElement>("progress").value = fraction);
      const [module, kept] = await Promise.all([download(showProgress), readKept()]);
      const page = new Page(await instantiate(module, windowImports()), module, kept);
      if (!document.createElement("canvas").getContext("webgl"))
        throw new Error("This browser has no WebGL.");
      await prepare(page);
      page.#followWindow();
    } catch (error) {
      showFailure(String(error));
    }
  }

  private constructor(
    readonly wasm: Wasm,
    module: WebAssembly.Module,
    kept: Kept | undefined,
  ) {
    this.sound = new Sound(module);
    this.storage = new Storage(wasm, kept, (why) => this.send({ kind: "unsaved", why }));
    globalThis.host = {
      keepFile: (path, bytes, written) => this.storage.keep({ path, bytes, written }),
      askMixer: (request) => this.sound.ask(request),
      hireHelper: () => new Helper(module),
      fetchFile,
      crashed: showFailure,
      // Later, since the game is in the middle of a frame and cannot be called.
      tell: (json) => queueMicrotask(() => this.#tell(JSON.parse(json))),
    } satisfies Omit<Host, "reportProgress">;
    this.on("labels", useLabels);
    this.on("screen", ({ isPlaying }) => {
      if (document.body.dataset.screen === "loading") performance.mark("first-frame");
      document.body.dataset.screen = isPlaying ? "play" : "menu";
    });
  }

  send(event: GameEvent): void {
    this.wasm.send_event(JSON.stringify(event));
  }

  on<Kind extends keyof News>(kind: Kind, listener: (news: News[Kind]) => void): void {
    this.#news.addEventListener(kind, (event) => listener((event as CustomEvent).detail));
  }

  #tell(detail: { kind: keyof News }): void {
    this.#news.dispatchEvent(new CustomEvent(detail.kind, { detail }));
  }

  #followWindow(): void {
    tameLoader();
    const sendNow = (kind: "hidden" | "leaving") => {
      this.send({ kind });
      runOneFrame();
      this.storage.leave();
    };
    document.addEventListener("visibilitychange", () => document.hidden && sendNow("hidden"));
    addEventListener("pagehide", () => sendNow("leaving"));
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    canvas.addEventListener("webglcontextlost", () => {
      sendNow("leaving");
      showFailure("The browser took away the game's graphics.");
    });
  }
}

const fetched = new Map<string, Bytes | undefined>();

function fetchFile(url: string): Bytes | undefined {
  if (!fetched.has(url)) {
    fetched.set(url, undefined);
    fetch(url)
      .then((response) => (response.ok ? response.arrayBuffer() : new ArrayBuffer()))
      .catch(() => new ArrayBuffer())
      .then((buffer) => fetched.set(url, new Uint8Array(buffer)));
  }
  return fetched.get(url);
}

function showFailure(reason: string): void {
  byId("failure-reason").textContent ||= reason;
  byId("failure").hidden = false;
}
