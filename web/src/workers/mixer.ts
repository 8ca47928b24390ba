// Mixes the sound, a chunk whenever the speaker asks for one.

import type { Bytes } from "../host";
import { CHUNK_FRAMES, SAMPLE_RATE } from "./chunks";
import { serve } from "./serve";

globalThis.host = { crashed: (message) => console.error(message) };

serve<Bytes | MessagePort>((wasm) => {
  const mixer = new wasm.Mixer();
  // An effect can take longer to make than the speaker has in hand, so the game's own are made first.
  while (mixer.prepare());
  return (message) => {
    if (!(message instanceof MessagePort)) return mixer.obey(message);
    mixer.connect(SAMPLE_RATE);
    message.onmessage = () => {
      const chunk = new Float32Array(2 * CHUNK_FRAMES);
      mixer.render(chunk);
      message.postMessage(chunk, [chunk.buffer]);
      mixer.prepare();
    };
  };
});
