// CodeMirror, showing one sheet at a time.
import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Language } from "./languages";

/** A text that is being edited, wherever it is kept. Its state is reactive. */
export interface Sheet {
  readonly state: { readonly code: string };
  edit(code: string): void;
}

/** For a text that is part of something else. `read` must be reactive. */
export function sheetOf(read: () => string, write: (code: string) => void): Sheet {
  return {
    state: {
      get code() {
        return read();
      },
    },
    edit: (code) => code !== read() && write(code),
  };
}

/** Other text has no use for an indent, so there Tab moves on, and a bracket may stand alone. */
const SYNTAX = {
  python: [python(), indentUnit.of("    "), keymap.of([indentWithTab])],
  javascript: [javascript(), indentUnit.of("  "), keymap.of([indentWithTab])],
  other: EditorState.languageData.of(() => [{ closeBrackets: { brackets: [] } }]),
};
const syntax = new Compartment();

/** The site's own colors, which follow its light and dark modes. */
const color = (name: string): string => `var(--vp-c-${name})`;
const THEME = EditorView.theme({
  "&": { maxHeight: "60vh", border: `1px solid ${color("border")}`, fontSize: "13px" },
  "&.cm-focused": { outline: `1px solid ${color("brand-1")}` },
  // iOS, which this picks out, zooms in on any smaller text that is being edited.
  "@supports (-webkit-touch-callout: none)": { ".cm-scroller": { fontSize: "16px" } },
  ".cm-scroller": { fontFamily: "var(--vp-font-family-mono)", lineHeight: "1.5" },
  ".cm-cursor": { borderLeftColor: color("text-1") },
  ".cm-gutters, .cm-panels, .cm-tooltip": {
    background: color("bg-soft"),
    color: color("text-2"),
    borderColor: color("divider"),
  },
  ".cm-panels, .cm-scroller": { zIndex: 0 },
  ".cm-button, .cm-textfield": { background: color("bg") },
  ".cm-activeLine, .cm-activeLineGutter": { background: "#8881" },
  ".cm-selectionBackground": { background: "#68f5 !important" },
  ".cm-line.cm-fault": {
    background: color("danger-soft"),
    boxShadow: `inset 3px 0 ${color("danger-1")}`,
  },
  ".tok-keyword": { color: color("purple-1") },
  ".tok-string, .tok-string2": { color: color("green-1") },
  ".tok-number, .tok-bool": { color: color("yellow-1") },
  ".tok-definition": { color: color("indigo-1") },
  ".tok-comment": { color: color("text-2"), fontStyle: "italic" },
});

/** Takes the offset at which the line begins, or null for none. */
const setFault = StateEffect.define<number | null>();
const faultLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const from = effects.find((effect) => effect.is(setFault))?.value;
    if (typeof from === "number")
      return Decoration.set(Decoration.line({ class: "cm-fault" }).range(from));
    return from === null || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** So each sheet keeps its undo history and cursor while another is shown. */
const states = new WeakMap<Sheet, EditorState>();

function createState(sheet: Sheet, label: string): EditorState {
  return EditorState.create({
    doc: sheet.state.code,
    extensions: [
      basicSetup,
      syntax.of([]),
      syntaxHighlighting(classHighlighter),
      THEME,
      EditorView.lineWrapping,
      faultLine,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ state, docChanged }) => {
        states.set(sheet, state);
        if (docChanged) sheet.edit(state.doc.toString());
      }),
    ],
  });
}

export class CodeView {
  private readonly view: EditorView;
  private sheet?: Sheet;

  constructor(
    parent: HTMLElement,
    private readonly label: string,
  ) {
    this.view = new EditorView({ parent });
  }

  /** A change from outside, by a reset or another tab, becomes one step that can be undone. */
  show(sheet: Sheet, language?: Language): void {
    const { view } = this;
    if (sheet !== this.sheet) view.setState(states.get(sheet) ?? createState(sheet, this.label));
    this.sheet = sheet;
    const wanted = SYNTAX[language ?? "other"];
    if (syntax.get(view.state) !== wanted) view.dispatch({ effects: syntax.reconfigure(wanted) });
    const { code } = sheet.state;
    if (code === view.state.doc.toString()) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: code },
      annotations: isolateHistory.of("full"),
    });
  }

  markLine(line: number | undefined): void {
    const { view } = this;
    if (!line) return view.dispatch({ effects: setFault.of(null) });
    const from = this.startOf(line);
    view.dispatch({ effects: setFault.of(from) });
    // Only the editor scrolls. The page stays where its reader has it.
    view.scrollDOM.scrollTop = view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 2;
  }

  goToLine(line: number): void {
    const anchor = this.startOf(line);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  /** The code may have been shortened since its line was reported. */
  private startOf(line: number): number {
    const { doc } = this.view.state;
    return doc.line(Math.min(line, doc.lines)).from;
  }
}
