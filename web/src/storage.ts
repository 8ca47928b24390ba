// Keeps the player's folder in IndexedDB, and the same in every tab.

import type { Bytes } from "./host";
import { forgetLastWords, lastWords, leaveLastWords } from "./last-words";
import type { StorageFault } from "./messages";
import type { Wasm } from "./wasm";

export const PLAYER_FOLDER = "starlash/";
const STORE = "files";

/** With no bytes, the file is gone. The time is in seconds since 1970. */
export interface Change {
  path: string;
  bytes: Bytes | undefined;
  written: number;
}

export interface Listed {
  path: string;
  size: number;
  written: number;
}

function finished<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export interface Kept {
  database: IDBDatabase;
  files: Change[];
  unwritten: Change[];
}

/** Nothing, if it cannot be read: what is written then would replace what could not be seen. */
export async function readKept(): Promise<Kept | undefined> {
  try {
    const opening = indexedDB.open("starlash");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "path" });
    const database = await finished(opening);
    const files = await finished(database.transaction(STORE).objectStore(STORE).getAll());
    return { database, files, unwritten: lastWords() };
  } catch {
    return undefined;
  }
}

/** It is listened to from the first moment, so that no write of another tab's is missed while the game loads. */
const otherTabs = new BroadcastChannel("starlash");
const missed: Change[] = [];
otherTabs.onmessage = ({ data }) => missed.push(data);

export class Storage {
  onChangeElsewhere: (path: string) => void = () => {};
  readonly #listed = new Map<string, Listed>();
  readonly #unwritten = new Map<string, Change>();
  readonly #database?: IDBDatabase;

  constructor(
    private readonly wasm: Wasm,
    kept: Kept | undefined,
    private readonly onFault: (fault: StorageFault) => void,
  ) {
    this.#database = kept?.database;
    if (!kept) onFault("forbidden");
    [...(kept?.files ?? []), ...missed.splice(0)].forEach((change) => this.#mirror(change));
    for (const change of kept?.unwritten ?? []) {
      if (change.written > (this.#listed.get(change.path)?.written ?? 0)) this.#apply(change);
      else forgetLastWords(change.path);
    }
    otherTabs.onmessage = ({ data }: MessageEvent<Change>) => {
      this.#mirror(data);
      this.onChangeElsewhere(data.path);
    };
  }

  /** The newest first. */
  list(): Listed[] {
    return [...this.#listed.values()].sort((one, other) => other.written - one.written);
  }

  read(path: string): Bytes {
    return this.wasm.read_file(path) as Bytes;
  }

  /** Only what lies in the player's folder outlasts the page. */
  write(path: string, bytes: Bytes | undefined): void {
    this.#apply({ path, bytes, written: Date.now() / 1000 });
  }

  /** For when the page is closing, or may never wake. */
  leave(): void {
    if (this.#database) this.#unwritten.forEach(leaveLastWords);
  }

  /** For a change that the game already has. */
  keep(change: Change): void {
    if (!change.path.startsWith(PLAYER_FOLDER)) return;
    this.#note(change);
    otherTabs.postMessage(change);
    this.#unwritten.set(change.path, change);
    try {
      const transaction = this.#database!.transaction(STORE, "readwrite");
      transaction.onabort = () => this.#fail(transaction.error);
      transaction.oncomplete = () => {
        if (this.#unwritten.get(change.path) !== change) return;
        this.#unwritten.delete(change.path);
        forgetLastWords(change.path);
      };
      const files = transaction.objectStore(STORE);
      change.bytes ? files.put(change) : files.delete(change.path);
    } catch (error) {
      this.#fail(error);
    }
  }

  #apply(change: Change): void {
    this.#mirror(change);
    this.keep(change);
  }

  #fail(error: unknown): void {
    this.onFault(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden");
  }

  #mirror(change: Change): void {
    this.wasm.mirror_file(change.path, change.bytes, change.written);
    this.#note(change);
  }

  #note({ path, bytes, written }: Change): void {
    if (bytes && path.startsWith(PLAYER_FOLDER))
      this.#listed.set(path, { path, size: bytes.length, written });
    else this.#listed.delete(path);
  }
}
