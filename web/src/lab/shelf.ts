// What the editor can show. Only a draft is ever written: the first edit to anything else starts a new one.

import { make } from "../dom";
import type { Page } from "../page";
import { PLAYER_FOLDER } from "../storage";

/** Among the player's levels, so the game lists them too. */
const DRAFTS = `${PLAYER_FOLDER}levels/drafts/`;
const FIRST_EXAMPLE = "flower";

export type Sheet =
  { kind: "draft"; name: string } | { kind: "example" | "guest"; name: string; text: string };

export class Shelf {
  /** From a link or a dropped file. */
  #guest?: Sheet;

  constructor(private readonly page: Page) {}

  static path({ name }: Sheet): string {
    return `${DRAFTS}${name}.xml`;
  }

  /** The newest first. */
  #drafts(): Sheet[] {
    const paths = this.page.storage.list().map(({ path }) => path);
    const own = paths.filter((path) => path.startsWith(DRAFTS) && path.endsWith(".xml"));
    return own.map((path) => ({ kind: "draft", name: path.slice(DRAFTS.length, -".xml".length) }));
  }

  #examples(): Sheet[] {
    return Object.entries(EXAMPLES).map(([name, text]) => ({ kind: "example", name, text }));
  }

  latest(): Sheet {
    return this.#drafts()[0] ?? this.#examples().find(({ name }) => name === FIRST_EXAMPLE)!;
  }

  welcome(name: string, text: string): Sheet {
    return (
      this.#drafts().find((draft) => this.text(draft) === text) ??
      (this.#guest = { kind: "guest", name, text })
    );
  }

  text(sheet: Sheet): string {
    return sheet.kind === "draft"
      ? new TextDecoder().decode(this.page.storage.read(Shelf.path(sheet)))
      : sheet.text;
  }

  has(sheet: Sheet): boolean {
    return sheet.kind !== "draft" || this.#drafts().some(({ name }) => name === sheet.name);
  }

  /** Gives the draft that now holds the text. */
  save(sheet: Sheet, text: string): Sheet {
    const draft =
      sheet.kind === "draft" ? sheet : this.#freeDraft(sheet.kind === "example" ? sheet.name : "pattern");
    this.page.storage.write(Shelf.path(draft), new TextEncoder().encode(text));
    return draft;
  }

  #freeDraft(stem: string): Sheet {
    for (let number = 1; ; number++) {
      const draft: Sheet = { kind: "draft", name: `${stem}-${number}` };
      if (!this.has(draft)) return draft;
    }
  }

  /** Lists everything in a drop-down. */
  fill(list: HTMLSelectElement, current: Sheet, onChoice: (sheet: Sheet) => void): void {
    const groups = {
      Opened: this.#guest ? [this.#guest] : [],
      "Your drafts": this.#drafts(),
      Examples: this.#examples(),
    };
    const option = ({ kind, name }: Sheet) =>
      make("option", { selected: kind === current.kind && name === current.name }, name);
    const filled = Object.entries(groups).filter(([, sheets]) => sheets.length > 0);
    list.replaceChildren(
      ...filled.map(([label, sheets]) => make("optgroup", { label }, ...sheets.map(option))),
    );
    list.onchange = () => onChoice(Object.values(groups).flat()[list.selectedIndex]!);
  }
}
