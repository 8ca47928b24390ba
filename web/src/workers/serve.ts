import { instantiate, type Wasm } from "../wasm";

/** A worker's first message is the compiled game. The rest wait until that runs. */
export function serve<Message>(begin: (wasm: Wasm) => (message: Message) => void): void {
  const waiting: Message[] = [];
  self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
    self.onmessage = ({ data }) => waiting.push(data);
    instantiate(module)
      .then((wasm) => {
        const handle = begin(wasm);
        self.onmessage = ({ data }) => handle(data);
        waiting.forEach(handle);
      })
      .catch(reportError);
  };
}
