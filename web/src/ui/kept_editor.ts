// An editor whose code is stored at each change, and whose replacement can be undone.

import { button } from "./dom";
import { Editor, type EditorOptions } from "./editor";
import { download } from "./files";
import { dismiss, notify } from "./notices";
import * as storage from "./storage";
import { words } from "./words";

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
  }

  /** `why` is the id of the message that tells of it. */
  replace(code: string, why: string): void {
    const before = this.code;
    this.code = code;
    this.goTo(1);
    const undo = () => {
      this.code = before;
    };
    if (before === code) dismiss("editor");
    else notify("editor", words(why), button(words("undo"), undo));
  }

  download(name: string, content: string): void {
    download(name, content);
    storage.setAtRisk(this.key, false);
  }

  private reload(): void {
    this.code = storage.read(this.key) ?? this.code;
  }
}
