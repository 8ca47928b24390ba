import type { Bytes } from "./host";

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function offerDownload(name: string, bytes: Bytes): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Takes the files that are dropped anywhere on the page, in place of whatever else would. */
export function onDrop(take: (file: File) => void): void {
  const hover = (event: DragEvent, isOver: boolean) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", isOver);
  };
  addEventListener("dragover", (event) => hover(event, true), { capture: true });
  addEventListener("dragleave", (event) => hover(event, false), { capture: true });
  addEventListener(
    "drop",
    (event) => {
      hover(event, false);
      Array.from(event.dataTransfer?.files ?? [], take);
    },
    { capture: true },
  );
}
