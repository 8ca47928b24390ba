// A page that closes cannot wait for IndexedDB. It leaves what is not yet written in localStorage, for the next to finish.

import { fromBase64, toBase64 } from "./base64";
import type { Change } from "./storage";

const PREFIX = "starlash-unwritten:";

export function leaveLastWords({ path, bytes, written }: Change): void {
  try {
    localStorage.setItem(PREFIX + path, JSON.stringify({ written, base64: bytes && toBase64(bytes) }));
  } catch {
    // There is nobody left to tell, and IndexedDB may yet finish.
  }
}

export function lastWords(): Change[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => {
    const { written, base64 } = JSON.parse(localStorage.getItem(key)!);
    return {
      path: key.slice(PREFIX.length),
      bytes: base64 === undefined ? undefined : fromBase64(base64),
      written,
    };
  });
}

export function forgetLastWords(path: string): void {
  localStorage.removeItem(PREFIX + path);
}
