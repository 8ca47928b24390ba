// The page's words, in the game's language. An element names its message in `data-label`.

import type { News } from "./messages";

let words: Record<string, string> = {};

export function label(id: string): string {
  return words[id] ?? id;
}

export function useLabels({ language, labels }: News["labels"]): void {
  words = labels;
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.lang = language;
    // One that is only a picture is named for a screen reader.
    element[element.hasAttribute("aria-label") ? "ariaLabel" : "textContent"] = label(element.dataset.label!);
  }
}
