// An editor whose code is stored at each change, and whose replacement can be undone.

import { button } from "./dom";
import { Editor, type EditorOptions } from "./editor";
import { download } from "./files";
import { dismiss, notify } from "./notices";
import * as storage from "./storage";
import { words } from "./words";

/** It is kept in the tab's history: it outlasts a reload, but the next pupil cannot get at it. */
interface Replacement {
  key: string;
  before: string;
  after: string;
  /** The id of the message that tells of it. */
  why: string;
}

export class KeptEditor extends Editor {
  /** It starts with `options.code` only if nothing is stored. */
  constructor(
    private readonly key: string,
    options: EditorOptions,
    closing?: AbortSignal,
  ) {
    const onChange = (code: string) => {
      if (code !== storage.read(key)) storage.keep(key, code);
      dismiss("editor");
      options.onChange?.(code);
    };
    super({ ...options, code: storage.read(key) ?? options.code, onChange });
    storage.follow(key, () => this.reload(), closing);
    const last: Replacement | null = history.state;
    if (last?.key === key && last.after === this.code) this.offerToUndo(last);
  }

  replace(code: string, why: string): void {
    const before = this.code;
    this.code = code;
    this.goTo(1);
    dismiss("editor");
    if (before === this.code) return;
    const replacement = { key: this.key, before, after: this.code, why };
    this.offerToUndo(replacement);
    history.replaceState(replacement, "");
  }

  download(name: string, content: string): void {
    download(name, content);
    storage.setAtRisk(this.key, false);
  }

  private offerToUndo({ before, why }: Replacement): void {
    const undo = () => {
      this.code = before;
    };
    notify("editor", words(why), button(words("undo"), undo));
  }

  private reload(): void {
    this.code = storage.read(this.key) ?? this.code;
  }
}
