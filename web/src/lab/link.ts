// A pattern in the fragment of a link, which a browser never sends to a server: deflated, in URL-safe Base64.

import type { Bytes } from "../host";

const PREFIX = "#pattern=";

export async function toFragment(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function carriesPattern(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** It stops unpacking as soon as there is too much. */
export async function fromFragment(fragment: string, mostBytes: number): Promise<Bytes> {
  const tooLarge = new Error(`its pattern is larger than the limit of ${mostBytes >> 20} MiB`);
  let size = 0;
  const limit = new TransformStream<Bytes, Bytes>({
    transform: (chunk, next) =>
      (size += chunk.length) > mostBytes ? next.error(tooLarge) : next.enqueue(chunk),
  });
  try {
    // A link that ends a sentence often takes the full stop or the bracket with it.
    const [base64] = /^[\w-]*/.exec(fragment.slice(PREFIX.length))!;
    const packed = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    const unpacked = new Blob([packed])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(limit);
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch {
    throw size > mostBytes ? tooLarge : new Error("it was cut short or altered");
  }
}
