import type { Bytes } from "./host";
import { SAMPLE_RATE } from "./workers/chunks";

/** The mixer's worker feeds a worklet directly, so a slow frame on this thread is never heard. */
export class Sound {
  readonly #mixer = new Worker("mixer.js");
  #context?: AudioContext;
  #isWanted = false;

  constructor(module: WebAssembly.Module) {
    this.#mixer.postMessage(module);
    document.addEventListener("visibilitychange", () => this.setOn(this.#isWanted));
  }

  /** Browsers keep worklets from a page that comes over plain HTTP. */
  static isAllowed = "AudioWorkletNode" in globalThis;

  ask(request: Bytes): void {
    this.#mixer.postMessage(request, [request.buffer]);
  }

  /** A browser lets it start only after a click or a key. */
  async setOn(isOn: boolean): Promise<void> {
    this.#isWanted = isOn && Sound.isAllowed;
    if (!this.#isWanted || document.hidden) return this.#context?.suspend();
    return (this.#context ??= this.#open()).resume();
  }

  #open(): AudioContext {
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    context.audioWorklet.addModule("speaker.js").then(() => {
      const speaker = new AudioWorkletNode(context, "speaker", { outputChannelCount: [2] });
      const { port1, port2 } = new MessageChannel();
      this.#mixer.postMessage(port1, [port1]);
      speaker.port.postMessage(port2, [port2]);
      speaker.port.onmessage = () => performance.mark("dropout");
      speaker.connect(context.destination);
    });
    return context;
  }
}
