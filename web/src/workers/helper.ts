import type { Errand, Reply } from "../helper";
import type { Bytes } from "../host";
import { serve } from "./serve";

const PROGRESS_STEP = 0.005;
let reported = 0;

function reply(reply: Reply, transfer: Transferable[] = []): void {
  self.postMessage(reply, { transfer });
}

globalThis.host = {
  crashed: (failure) => reply({ failure }),
  reportProgress(fraction) {
    if (Math.abs(fraction - reported) >= PROGRESS_STEP) reply({ fraction: (reported = fraction) });
  },
};

serve<Errand>((wasm) => ({ name, errand }) => {
  const result = wasm.run_errand(name, errand) as Bytes;
  reply({ result }, [result.buffer]);
});
