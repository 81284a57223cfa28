// A Python editor, on CodeMirror.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { live, say } from "./words";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: tags.string, color: "var(--passed)" },
  { tag: tags.number, color: "var(--number)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

export interface EditorOptions {
  /** The id of the message that names it. */
  label: string;
  code: string;
  /** A small one has no line numbers, and lets Tab go by. */
  isSmall?: boolean;
  onChange?: (code: string) => void;
  keys?: Record<string, () => unknown>;
}

export class Editor {
  readonly element = document.createElement("div");
  private readonly view: EditorView;

  constructor({ label, code, isSmall, onChange, keys = {} }: EditorOptions) {
    const shortcuts = Object.entries(keys).map(([key, action]) => ({
      key,
      run: () => {
        action();
        return true;
      },
    }));
    const ofLargeOnes = [lineNumbers(), highlightActiveLine(), highlightActiveLineGutter()];
    const extensions = [
      // A line that is wrapped looks badly indented.
      isSmall ? EditorView.lineWrapping : [ofLargeOnes, keymap.of([indentWithTab])],
      [pythonLanguage, syntaxHighlighting(COLOURS), highlightSpecialChars(), bracketMatching()],
      [history(), indentOnInput(), indentUnit.of("    "), closeBrackets()],
      keymap.of([...shortcuts, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      // A tablet's keyboard types curly quotes, which Python refuses.
      EditorView.inputHandler.of((view, from, to, typed) => {
        const plain = { "‘": "'", "’": "'", "“": '"', "”": '"' }[typed];
        if (plain)
          view.dispatch({ changes: { from, to, insert: plain }, selection: { anchor: from + 1 } });
        return plain !== undefined;
      }),
      EditorView.updateListener.of((update) => update.docChanged && onChange?.(this.code)),
    ];
    this.element.className = isSmall ? "editor small" : "editor";
    const state = EditorState.create({ doc: code, extensions });
    this.view = new EditorView({ state, parent: this.element });
    live(this.element, () => this.view.contentDOM.setAttribute("aria-label", say(label)));
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** Ctrl-Z brings the old code back. */
  set code(code: string) {
    if (code === this.code) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert: code };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** Puts the cursor at the end of a line, numbered from 1. */
  goTo(number: number): void {
    const { doc } = this.view.state;
    const line = doc.line(Math.max(1, Math.min(Math.trunc(number), doc.lines)));
    const scroller = this.view.scrollDOM;
    this.view.dispatch({ selection: { anchor: line.to } });
    // CodeMirror's own scrolling would also move the page, where the editor is below the fold.
    this.view.requestMeasure({
      read: (view) => view.lineBlockAt(Math.min(line.from, view.state.doc.length)).top,
      write: (top) => scroller.scrollTo({ top: top - scroller.clientHeight / 4 }),
    });
  }

  goToFunction(name: string): void {
    const starts = this.code.split("\n").map((line) => /^def\s+([^\s(]+)/.exec(line)?.[1]);
    if (starts.includes(name)) this.goTo(starts.lastIndexOf(name) + 1);
  }
}
