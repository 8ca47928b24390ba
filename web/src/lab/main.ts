import { canvas } from "../canvas";
import { byId, make, offerDownload, onDrop } from "../dom";
import type { Problem } from "../messages";
import { Page } from "../page";
import { Desk, SHOWN } from "./desk";
import { carriesPattern, fromFragment, toFragment } from "./link";

Page.open(async (page) => {
  const desk = new Desk(page);
  await openLink(page, desk);
  page.wasm.start_lab(SHOWN);

  const forgetProof = offerProof(page, desk);
  desk.onChange = () => {
    forgetProof();
    say("");
    // The address no longer carries what the editor shows.
    history.replaceState(null, "", location.pathname);
  };
  addEventListener("hashchange", () => openLink(page, desk));
  onDrop((file) => openFile(page, desk, file));
  page.on("problems", ({ problems }) => showProblems(desk, problems));
  page.on("left", () => desk.editor.focus());
  canvas.addEventListener("pointerdown", () => canvas.focus());
  byId("share").onclick = () => share(desk);
  byId("download").onclick = () =>
    offerDownload(`${desk.sheet.name}.xml`, new TextEncoder().encode(desk.editor.text));
  const sound = byId<HTMLInputElement>("sound");
  sound.onchange = () => page.sound.setOn(sound.checked);
});

function say(words: string, isProblem = false): void {
  Object.assign(byId("status"), { textContent: words, className: isProblem ? "error" : "" });
}

async function openLink({ wasm }: Page, desk: Desk): Promise<void> {
  const fragment = location.hash;
  if (!carriesPattern(fragment)) return;
  try {
    const text = wasm.decode_text("link.xml", await fromFragment(fragment, wasm.most_text_bytes()));
    desk.open(desk.shelf.welcome("from a link", text));
    history.replaceState(null, "", fragment);
  } catch (error) {
    say(`The link cannot be opened: ${(error as Error).message}.`, true);
  }
}

async function openFile({ wasm }: Page, desk: Desk, file: File): Promise<void> {
  try {
    // One byte past the limit is enough to be refused for it.
    const bytes = new Uint8Array(await file.slice(0, wasm.most_text_bytes() + 1).arrayBuffer());
    desk.open(desk.shelf.welcome(file.name.replace(/\.xml$/i, ""), wasm.decode_text(file.name, bytes)));
  } catch (error) {
    say(`${file.name} cannot be opened: ${(error as Error).message}.`, true);
  }
}

async function share(desk: Desk): Promise<void> {
  desk.save();
  history.replaceState(null, "", await toFragment(desk.editor.text));
  try {
    await navigator.clipboard.writeText(location.href);
    say("The link is copied. It carries the whole pattern.");
  } catch {
    say("The link is in the address bar. It carries the whole pattern.");
  }
}

function showProblems({ editor }: Desk, problems: Problem[]): void {
  const item = (problem: Problem) =>
    make(
      "button",
      { className: problem.isError ? "error" : "warning", onclick: () => editor.goTo(problem) },
      make("b", {}, `Line ${problem.line}`),
      ` ${problem.message} `,
      make("i", {}, problem.hint ?? ""),
    );
  editor.mark(problems);
  byId("problems").replaceChildren(...problems.map(item));
}

/** Gives the way to take the proof away, since it is of one text alone. */
function offerProof(page: Page, desk: Desk): () => void {
  const [button, verdict, bar] = [byId("prove"), byId("verdict"), byId<HTMLProgressElement>("proving")];
  const showProving = (isProving: boolean) => {
    bar.hidden = !isProving;
    button.textContent = isProving ? "Stop" : "Prove";
  };
  const forget = () => {
    page.send({ kind: "lab", order: "stop-proving" });
    verdict.hidden = true;
    showProving(false);
  };
  button.onclick = () => {
    if (!bar.hidden) return forget();
    desk.save();
    page.send({ kind: "lab", order: "prove" });
    [verdict.hidden, bar.value] = [true, 0];
    showProving(true);
  };
  page.on("proving", ({ fraction }) => (bar.value = fraction));
  page.on("proved", ({ text, hasRoute }) => {
    Object.assign(verdict, { textContent: text, className: hasRoute ? "found" : "error", hidden: false });
    showProving(false);
  });
  return forget;
}
