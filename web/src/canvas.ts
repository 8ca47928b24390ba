// Fits miniquad's loader, which takes the page for its own, into ours.

import { byId } from "./dom";

/** A phone's third pixel costs more memory and time than it shows. */
const MOST_PIXELS_A_POINT = 2;
/** Keys that the game uses, and that the loader leaves to the browser too. */
const OUR_KEYS = ["F11", "F12", "PageUp", "PageDown", "Home", "End"];

export const canvas = byId<HTMLCanvasElement>("glcanvas");

/** What the wasm imports from the loader. */
export function windowImports(): WebAssembly.ModuleImports {
  globalThis.dpi_scale = () => Math.min(devicePixelRatio, MOST_PIXELS_A_POINT);
  return {
    ...importObject.env,
    dpi_scale,
    sapp_set_clipboard: (text: number, length: number) =>
      navigator.clipboard?.writeText(UTF8ToString(text, length)).catch(console.warn),
  };
}

/** For once the window is open. */
export function tameLoader(): void {
  window.ondrop = window.ondragover = null;
  for (const kind of ["paste", "copy", "cut"])
    document.addEventListener(kind, (event) => event.stopPropagation());
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
  canvas.addEventListener("keydown", (event) => {
    // Ctrl fires, and must not reload the page with R, or select it with A.
    const isPlay = document.body.dataset.screen === "play" && !event.metaKey;
    if (isPlay || OUR_KEYS.includes(event.code)) event.preventDefault();
  });
  canvas.addEventListener("blur", () => (wasm_exports.focus as (has: boolean) => void)(false));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** For when the browser will draw no more. */
export function runOneFrame(): void {
  (wasm_exports.frame as () => void)();
}
