import { canvas } from "../canvas";
import { byId } from "../dom";
import { Page } from "../page";
import { Sound } from "../sound";
import { offerFiles } from "./files";
import { followTouch } from "./touch";

Page.open((page) => {
  page.wasm.start_game();
  followTouch(page);
  offerFiles(page);
  offerFullScreen(page);
  startSoundWhenAllowed(page);
  keepAwakeInPlay(page);
  // The links are for a mouse, and out of the way of one who has taken to the keys.
  addEventListener("pointermove", () => document.body.classList.remove("keys"));
  canvas.addEventListener("keydown", () => document.body.classList.add("keys"));
  canvas.focus();
});

function offerFullScreen(page: Page): void {
  const tellState = () => page.send({ kind: "full-screen", isOn: document.fullscreenElement !== null });
  const set = async (isOn: boolean) => {
    canvas.focus();
    // It is refused unless a key or a click asked for it.
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  };
  document.addEventListener("fullscreenchange", tellState);
  page.on("full-screen", ({ isOn }) => set(isOn).catch(tellState));
  byId("full-screen").onclick = () => set(document.fullscreenElement === null).catch(tellState);
  byId("full-screen").hidden = !document.fullscreenEnabled;
}

function startSoundWhenAllowed({ sound }: Page): void {
  const start = () => sound.setOn(true).then(() => (byId("sound-waits").hidden = true));
  // A phone also stops the sound for a call, and gives it back only after another touch.
  for (const kind of ["keydown", "pointerup"]) addEventListener(kind, start, { capture: true });
  byId("sound-waits").hidden = !Sound.isAllowed;
}

/** A pad does not keep a screen on. */
function keepAwakeInPlay(page: Page): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  page.on("screen", ({ isPlaying }) => {
    lock?.then((held) => held?.release());
    lock = isPlaying ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
  });
}
