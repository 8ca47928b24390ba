// A finger on a button presses it. One anywhere else drags the ship, and fires.

import { canvas } from "../canvas";
import { byId } from "../dom";
import type { Page } from "../page";

const FIELD = "field";

interface Finger {
  button: string;
  element: HTMLElement | null;
  x: number;
  y: number;
}

export function followTouch(page: Page): void {
  const fingers = new Map<number, Finger>();
  const onField = () => [...fingers.values()].filter(({ button }) => button === FIELD);
  const press = (button: string, down: boolean) => page.send({ kind: "touch", button, down });
  const showButtons = (isShown: boolean) => document.body.classList.toggle("touch", isShown);

  byId("stage").addEventListener(
    "pointerdown",
    ({ pointerType, pointerId, target, clientX: x, clientY: y }) => {
      const element = (target as HTMLElement).closest<HTMLElement>("[data-button]");
      if (pointerType === "mouse" && !element) return;
      const button = element?.dataset.button ?? FIELD;
      fingers.set(pointerId, { button, element, x, y });
      element?.classList.add("down");
      showButtons(true);
      press(button, true);
    },
  );
  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    // A second finger that missed its button must not move the ship.
    if (finger === onField()[0]) {
      page.send({ kind: "drag", by: { x: (x - finger.x) * dpi_scale(), y: (y - finger.y) * dpi_scale() } });
    }
    Object.assign(finger, { x, y });
  });
  const lift = ({ pointerId }: PointerEvent) => {
    const finger = fingers.get(pointerId);
    fingers.delete(pointerId);
    finger?.element?.classList.remove("down");
    if (finger && (finger.button !== FIELD || onField().length === 0)) press(finger.button, false);
  };
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  // Otherwise a press takes the focus from the game, which pauses it, and a long one opens a menu.
  for (const kind of ["touchstart", "mousedown", "contextmenu"]) {
    byId("buttons").addEventListener(kind, (event) => event.preventDefault());
  }
  canvas.addEventListener("keydown", () => showButtons(false));

  if (matchMedia("(pointer: coarse)").matches) {
    showButtons(true);
    // So that the game's first prompts name these buttons.
    [true, false].forEach((down) => press(FIELD, down));
  }
}
