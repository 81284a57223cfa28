// The teacher's choice of an assignment: a starter, or their own file with those that it lends.

import type { Contents } from "../lesson";
import type { Files } from "../protocol";
import { ask } from "../runtime/judge";
import { box, button, element } from "./dom";
import { acceptDrops, choose, inMemory } from "./files";
import { KeptEditor } from "./kept_editor";
import { explanation, notify } from "./notices";
import * as storage from "./storage";
import { labelled, language, live, say, words } from "./words";

// The package's limits on an assignment's file, and on all that it lends.
const MAX_MEGABYTES = 16;

export class AssignmentSource {
  readonly element: HTMLElement;
  private readonly choice = labelled(element("select"), "assignment");
  private readonly lent = new Map<string, File>();
  private readonly lentList = element("ul", { className: "chips" });
  private readonly editor: KeptEditor;

  constructor({ lessons, example = { en: "", fr: "" } }: Contents) {
    this.editor = new KeptEditor("assignment", {
      label: "assignment-code",
      code: example[language()],
    });
    const save = () => this.editor.download(say("assignment-file"), this.editor.code);
    const restart = () => this.editor.replace(example[language()], "started-again");
    const tools = box(
      "tools files",
      button(words("open-assignment"), async () => this.open(await choose({})), "quiet"),
      button(words("download-assignment"), save, "quiet"),
      button(words("lend"), async () => this.lend(await choose({ multiple: true })), "quiet"),
      button(words("back-to-example"), restart, "quiet"),
    );
    const own = box("writing", this.editor.element, tools, this.lentList);
    acceptDrops(own, (files) => this.open(files));

    const options = live(element("optgroup"), (group) => {
      const starters = lessons.filter((lesson) => lesson.lang === language());
      group.label = say("starters");
      group.replaceChildren(...starters.map((own) => new Option(own.title, own.starter)));
      this.choice.value = storage.read("starter") ?? "";
    });
    const mine = live(new Option("", ""), (own) => own.replaceChildren(say("own-assignment")));
    this.choice.append(mine, options);
    this.choice.value = storage.read("starter") ?? "";
    this.choice.onchange = () => {
      storage.remember("starter", this.choice.value);
      own.hidden = this.choice.value !== "";
    };
    own.hidden = this.choice.value !== "";
    this.element = box("source", this.choice, own);
  }

  /** The name and the files by which the package finds it. */
  get request(): { name: string; files: Files } {
    if (this.choice.value) return { name: this.choice.value, files: {} };
    const name = say("assignment-file");
    const files = [...this.lent, [name, new Blob([this.editor.code])] as const];
    const placed = files.map(([own, file]) => [`assignment/${own}`, file]);
    return { name, files: Object.fromEntries(placed) };
  }

  private async open(chosen: File[]): Promise<void> {
    try {
      const [file] = await inMemory(chosen.slice(0, 1), MAX_MEGABYTES);
      if (!file) return;
      const files = { [`assignment/${file.name}`]: file };
      const { value } = await ask<string>({
        name: "read_source",
        lang: language(),
        args: {},
        files,
      });
      this.editor.replace(value, "assignment-opened");
    } catch (error) {
      notify("editor", explanation(error));
    }
  }

  private async lend(chosen: File[]): Promise<void> {
    try {
      for (const file of await inMemory(chosen, MAX_MEGABYTES)) this.lent.set(file.name, file);
    } catch (error) {
      notify("editor", explanation(error));
    }
    this.showLent();
  }

  private showLent(): void {
    const item = (name: string) => {
      const remove = () => this.lent.delete(name) && this.showLent();
      return element("li", {}, name, labelled(button("×", remove, "quiet"), "remove"));
    };
    const help = element("li", { className: "hint" }, words("lent-help"));
    this.lentList.replaceChildren(...[...this.lent.keys()].map(item), this.lent.size ? help : "");
  }
}
