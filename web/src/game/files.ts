// Files into the game, and the dialog that gets them out.

import { canvas } from "../canvas";
import { byId, make, offerDownload, onDrop } from "../dom";
import type { Bytes } from "../host";
import { label } from "../labels";
import type { Page } from "../page";
import { type Listed, PLAYER_FOLDER } from "../storage";

export function offerFiles(page: Page): void {
  const dialog = byId<HTMLDialogElement>("files");
  const picker = byId<HTMLInputElement>("picker");
  const show = () => {
    listFiles(page);
    dialog.showModal();
  };
  const take = (file: File) => {
    dialog.close();
    canvas.focus();
    bringIn(page, file);
  };
  onDrop(take);
  page.on("show-files", show);
  byId("show-files").onclick = show;
  byId("open-file").onclick = () => picker.click();
  byId("download-all").onclick = () =>
    offerDownload("starlash-files.zip", page.wasm.zip_player_files() as Bytes);
  byId("close-files").onclick = () => dialog.close();
  dialog.onclose = () => canvas.focus();
  picker.onchange = () => {
    Array.from(picker.files ?? [], take);
    picker.value = "";
  };
}

let drops = 0;

async function bringIn(page: Page, file: File): Promise<void> {
  const { name } = file;
  if (file.size > page.wasm.most_mod_bytes()) return page.send({ kind: "refused", name, why: "too-large" });
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return page.send({ kind: "refused", name, why: "folder" });
  // Each in a folder of its own, so that none is taken for part of another's mod.
  const path = `dropped/${drops++}/${name}`;
  page.storage.write(path, new Uint8Array(buffer));
  page.send({ kind: "dropped", path });
}

function listFiles(page: Page): void {
  const rows = page.storage.list().map((file) => row(page, file));
  byId("file-list").replaceChildren(...rows);
  byId("no-files").hidden = rows.length > 0;
}

function row(page: Page, { path, size }: Listed): HTMLElement {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const download = make(
    "button",
    { onclick: () => offerDownload(name, page.storage.read(path)) },
    label("page-download"),
  );
  const remove = make("button", {}, label("page-delete"));
  remove.onclick = () => {
    remove.textContent = label("page-delete-really");
    remove.className = "danger";
    remove.onclick = () => {
      page.storage.write(path, undefined);
      listFiles(page);
    };
  };
  // The running game holds the settings and the records, and would write them back.
  const isInFolder = path.includes("/", PLAYER_FOLDER.length);
  remove.disabled = !isInFolder;
  const kilobytes = make("small", {}, `${Math.ceil(size / 1000).toLocaleString()} kB`);
  return make("li", {}, make("span", {}, path.slice(PLAYER_FOLDER.length)), kilobytes, download, remove);
}
