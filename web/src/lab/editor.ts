import { indentWithTab } from "@codemirror/commands";
import { xml } from "@codemirror/lang-xml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import type { Problem } from "../messages";

const COLOURS = HighlightStyle.define([
  { tag: tags.tagName, color: "var(--sky)" },
  { tag: tags.attributeName, color: "var(--gold)" },
  { tag: tags.attributeValue, color: "var(--mint)" },
  { tag: [tags.angleBracket, tags.processingInstruction, tags.definitionOperator], color: "var(--mist)" },
  { tag: tags.comment, color: "var(--mist)", fontStyle: "italic" },
]);

export class Editor {
  readonly #view: EditorView;

  constructor(
    parent: HTMLElement,
    private readonly onEdit: () => void,
  ) {
    this.#view = new EditorView({ parent });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** With a history of its own, so that undoing never brings another pattern into this one. */
  open(doc: string): void {
    const extensions = [
      basicSetup,
      xml(),
      lintGutter(),
      keymap.of([indentWithTab]),
      syntaxHighlighting(COLOURS),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": "The pattern's XML" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.onEdit()),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  focus(): void {
    this.#view.focus();
  }

  mark(problems: Problem[]): void {
    const diagnostic = (problem: Problem): Diagnostic => ({
      ...this.#range(problem),
      severity: problem.isError ? "error" : "warning",
      message: [problem.message, problem.hint].filter(Boolean).join("\n"),
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, problems.map(diagnostic)));
  }

  goTo(problem: Problem): void {
    this.#view.dispatch({ selection: { anchor: this.#range(problem).from }, scrollIntoView: true });
    this.focus();
  }

  /** The game counts characters, and the editor halves of some. The text may also have changed since. */
  #range({ line, column, length }: Problem): { from: number; to: number } {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    const after = (characters: number) =>
      from + [...text.slice(0, 2 * characters)].slice(0, characters).join("").length;
    return { from: after(column - 1), to: after(column - 1 + length) };
  }
}
