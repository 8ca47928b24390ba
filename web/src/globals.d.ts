// What miniquad's loader, `gl.js`, defines or expects.
declare var importObject: { env: WebAssembly.ModuleImports };
declare var wasm_exports: WebAssembly.Exports;
declare var wasm_memory: WebAssembly.Memory;
declare var dpi_scale: () => number;
declare function UTF8ToString(pointer: number, length: number): string;

/** What the wasm calls. A worker has only the parts that it needs. */
declare var host: Partial<import("./host").Host>;

// What `build.js` fills in.
declare const WASM: { url: string; size: number };
declare const EXAMPLES: Record<string, string>;

// An audio worklet's world.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
