// Joins the editor to the lab: what is typed is saved, and shown.

import { byId } from "../dom";
import type { Page } from "../page";
import { Editor } from "./editor";
import { type Sheet, Shelf } from "./shelf";

/** The file that the lab watches. */
export const SHOWN = "lab/pattern.xml";
/** A pause in typing, after which half a tag is no longer worth an error. */
const SETTLED_MS = 250;

export class Desk {
  readonly editor: Editor;
  readonly shelf: Shelf;
  sheet: Sheet;
  onChange: () => void = () => {};
  #timer?: number;

  constructor(private readonly page: Page) {
    this.shelf = new Shelf(page);
    this.sheet = this.shelf.latest();
    this.editor = new Editor(byId("editor"), () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.save(), SETTLED_MS);
    });
    this.open(this.sheet);
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
    page.storage.onChangeElsewhere = (path) => {
      const isOpenHere = this.sheet.kind === "draft" && path === Shelf.path(this.sheet);
      if (isOpenHere && this.shelf.has(this.sheet)) this.open(this.sheet);
      else this.#list();
    };
  }

  open(sheet: Sheet): void {
    this.save();
    this.sheet = sheet;
    this.editor.open(this.shelf.text(sheet));
    this.#show();
    this.page.send({ kind: "lab", order: "start-afresh" });
  }

  /** Does at once what a pause in typing would. */
  save(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.sheet = this.shelf.save(this.sheet, this.editor.text);
    this.#show();
  }

  #show(): void {
    this.page.storage.write(SHOWN, new TextEncoder().encode(this.editor.text));
    this.#list();
    this.onChange();
  }

  #list(): void {
    this.shelf.fill(byId("shelf"), this.sheet, (sheet) => this.open(sheet));
  }
}
