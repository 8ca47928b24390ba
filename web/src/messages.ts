// What passes between the page and the game. `src/app/browser` and `src/app/lab/playground.rs` have the same shapes.

export type StorageFault = "full" | "forbidden";

export type GameEvent =
  | { kind: "touch"; button: string; down: boolean }
  | { kind: "drag"; by: { x: number; y: number } }
  | { kind: "dropped"; path: string }
  | { kind: "refused"; name: string; why: "too-large" | "folder" }
  | { kind: "unsaved"; why: StorageFault }
  | { kind: "full-screen"; isOn: boolean }
  | { kind: "hidden" }
  | { kind: "leaving" }
  | { kind: "lab"; order: "start-afresh" | "prove" | "stop-proving" };

export interface Problem {
  isError: boolean;
  /** These two count from 1. The column and the length count characters. */
  line: number;
  column: number;
  length: number;
  message: string;
  hint: string | null;
}

/** By its `kind`. */
export interface News {
  screen: { isPlaying: boolean };
  labels: { language: string; labels: Record<string, string> };
  "full-screen": { isOn: boolean };
  "show-files": object;
  problems: { problems: Problem[] };
  proving: { fraction: number };
  proved: { text: string; hasRoute: boolean };
  left: object;
}
