// `node verify.js FILE...` plays replays with the site's wasm, and prints each one's figures.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as game from "../generated/starlash_bg.js";

globalThis.host = { crashed: console.error };
const { instance } = await WebAssembly.instantiate(
  readFileSync(new URL("../generated/starlash_bg.wasm", import.meta.url)),
  {
    env: new Proxy({}, { get: () => () => undefined }),
    "./starlash_bg.js": game,
  },
);
game.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

export function verify(file) {
  return JSON.parse(game.verify_replay(readFileSync(file)));
}

for (const file of process.argv[1] === fileURLToPath(import.meta.url) ? process.argv.slice(2) : []) {
  try {
    console.log(`${file}: ${JSON.stringify(verify(file))}`);
  } catch (error) {
    console.error(`${file}: ${error.message}`);
    process.exitCode = 1;
  }
}
