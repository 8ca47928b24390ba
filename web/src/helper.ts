import type { Bytes } from "./host";

export type Errand = { name: string; errand: Bytes };
export type Reply = { result: Bytes } | { fraction: number } | { failure: string };

/** A worker with a copy of the game, which runs errands in the order that they are sent. */
export class Helper {
  progress = 0;
  readonly #worker = new Worker("helper.js");
  readonly #results: Bytes[] = [];
  #failure?: string;

  constructor(module: WebAssembly.Module) {
    this.#worker.postMessage(module);
    this.#worker.onerror = (error) => (this.#failure ??= error.message ?? "the worker did not start");
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("result" in data) this.#results.push(data.result);
      else if ("fraction" in data) this.progress = data.fraction;
      else this.#failure ??= data.failure;
    };
  }

  send(name: string, errand: Bytes): void {
    this.#worker.postMessage({ name, errand } satisfies Errand, [errand.buffer]);
  }

  take(): Bytes | undefined {
    if (this.#results.length === 0 && this.#failure !== undefined) throw this.#failure;
    return this.#results.shift();
  }

  dismiss(): void {
    this.#worker.terminate();
  }
}
