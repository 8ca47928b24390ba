// A pattern in the fragment of a link, which a browser never sends to a server: deflated, in URL-safe Base64.

import { fromBase64, toBase64 } from "../base64";
import type { Bytes } from "../host";

const PREFIX = "#pattern=";

export async function toFragment(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return PREFIX + toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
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
    const unpacked = new Blob([fromBase64(base64)])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(limit);
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch {
    throw size > mostBytes ? tooLarge : new Error("it was cut short or altered");
  }
}
