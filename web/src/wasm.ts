import * as bindings from "../generated/starlash_bg.js";

export type Wasm = typeof bindings;

/** Makes this thread's copy of the game. With no `window` of miniquad's, it can do all but draw. */
export async function instantiate(
  module: WebAssembly.Module,
  window?: WebAssembly.ModuleImports,
): Promise<Wasm> {
  const env = window ?? new Proxy({}, { get: () => () => undefined });
  const { exports } = await WebAssembly.instantiate(module, { env, "./starlash_bg.js": bindings as never });
  globalThis.wasm_exports = exports;
  globalThis.wasm_memory = exports.memory as WebAssembly.Memory;
  bindings.__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
  return bindings;
}

/** The file is gzipped by us and unzipped here, since a plain file host may not compress it. */
export async function download(onProgress: (fraction: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(WASM.url);
  if (!response.ok || !response.body) throw new Error(`${WASM.url}: status ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, next) {
      onProgress((received += chunk.length) / WASM.size);
      next.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(body, { headers: { "content-type": "application/wasm" } }),
  );
}
