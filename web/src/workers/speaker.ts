// The audio worklet. It only plays what the mixer has sent, and asks for more.

import { CHUNK_FRAMES } from "./chunks";

const CHUNKS_AHEAD = 5;
/** A slow machine trades lag for clean sound, up to this. */
const MOST_CHUNKS_AHEAD = 16;

class Speaker extends AudioWorkletProcessor {
  #mixer?: MessagePort;
  readonly #chunks: Float32Array[] = [];
  #ahead = CHUNKS_AHEAD;
  #frame = 0;
  /** At the start, and after running dry, it waits until it has all that it asked for. */
  #isFilling = true;

  constructor() {
    super();
    this.port.onmessage = ({ data: mixer }: MessageEvent<MessagePort>) => {
      this.#mixer = mixer;
      mixer.onmessage = ({ data }) => this.#chunks.push(data);
      this.#ask(this.#ahead);
    };
  }

  #ask(chunks: number): void {
    for (let asked = 0; asked < chunks; asked++) this.#mixer?.postMessage(null);
  }

  #runDry(): void {
    const more = Math.min(2, MOST_CHUNKS_AHEAD - this.#ahead);
    this.#ahead += more;
    this.#ask(more);
    this.#isFilling = true;
    this.port.postMessage("dropout");
  }

  process(_: unknown, [[left, right]]: [[Float32Array, Float32Array]]): boolean {
    this.#isFilling &&= this.#chunks.length < this.#ahead;
    if (this.#isFilling) return true;
    const [chunk] = this.#chunks;
    if (!chunk) {
      this.#runDry();
      return true;
    }
    for (let at = 0; at < left.length; at++, this.#frame++) {
      left[at] = chunk[2 * this.#frame]!;
      right[at] = chunk[2 * this.#frame + 1]!;
    }
    if (this.#frame >= CHUNK_FRAMES) {
      this.#frame = 0;
      this.#chunks.shift();
      this.#ask(1);
    }
    return true;
  }
}

registerProcessor("speaker", Speaker);
