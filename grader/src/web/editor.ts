import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  drawSelection,
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { LanguageId } from "../core/result/types.ts";

export interface LineMark {
  line: number;
  kind: "error" | "warning" | "step";
  message: string;
}

const syntaxes: Readonly<Partial<Record<LanguageId, () => Extension>>> = {
  c: cpp,
  cpp,
  py: python,
  js: javascript,
  ts: () => javascript({ typescript: true }),
};

/** On a change that the student did not type. */
const fromOutside = Annotation.define<true>();
const tint = StateEffect.define<DecorationSet>();
const tintedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, { effects, changes }) => effects.find((effect) => effect.is(tint))?.value ?? lines.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view: EditorView;

  constructor(
    parent: HTMLElement,
    private readonly onEdit: (text: string) => void,
  ) {
    this.#view = new EditorView({ parent });
  }

  open(text: string, language: LanguageId, label: string): void {
    const extensions = [
      lintGutter(),
      lineNumbers(),
      highlightActiveLineGutter(),
      history(),
      drawSelection(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      tintedLines,
      syntaxes[language]?.() ?? [],
      syntaxHighlighting(classHighlighter),
      indentUnit.of(/^ +(?=[^\s*])/m.exec(text)?.[0] ?? (/^[jt]s$/.test(language) ? "  " : "    ")),
      // Ctrl+Enter runs the program.
      keymap.of([
        ...closeBracketsKeymap,
        ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) this.onEdit(state.doc.toString());
      }),
    ];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
  }

  /** Undo brings back what was there. */
  replace(text: string): void {
    const { doc, selection } = this.#view.state;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: Math.min(selection.main.anchor, text.length) },
      annotations: fromOutside.of(true),
    });
  }

  mark(marks: readonly LineMark[]): void {
    const { state } = this.#view;
    const placed = marks.map((mark) => ({ ...mark, ...this.#lineAt(mark.line) }));
    const diagnostics = placed.flatMap(({ from, to, text, kind, message }) =>
      kind === "step" ? [] : [{ from: from + Math.max(0, text.search(/\S/)), to, severity: kind, message }],
    );
    const lines = Decoration.set(
      placed.map(({ from, kind }) => Decoration.line({ class: `line-${kind}` }).range(from)),
      true,
    );
    this.#view.dispatch(setDiagnostics(state, diagnostics), { effects: tint.of(lines) });
  }

  reveal(line: number): void {
    this.#view.dispatch({ effects: EditorView.scrollIntoView(this.#lineAt(line).from, { y: "nearest", yMargin: 60 }) });
  }

  focus(line?: number): void {
    if (line !== undefined) {
      this.#view.dispatch({ selection: { anchor: this.#lineAt(line).to } });
      this.reveal(line);
    }
    this.#view.focus();
  }

  #lineAt(number: number): { from: number; to: number; text: string } {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
