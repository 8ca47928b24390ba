import type { Helper } from "./helper";

export type Bytes = Uint8Array<ArrayBuffer>;

/** `src/platform/page.rs` says what each is for. */
export interface Host {
  keepFile(path: string, bytes: Bytes | undefined, written: number): void;
  tell(news: string): void;
  askMixer(request: Bytes): void;
  reportProgress(fraction: number): void;
  crashed(message: string): void;
  hireHelper(): Helper;
  fetchFile(url: string): Bytes | undefined;
}
