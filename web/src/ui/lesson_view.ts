// A learner's view of a lesson: what there is to read, beside the editor and what it prints.

import type { Checked, Lesson } from "../lesson";
import { ask } from "../runtime/judge";
import { play } from "../runtime/player";
import { prepareSandbox } from "../runtime/sandbox";
import { Activity } from "./activity";
import { box, button, element } from "./dom";
import { acceptDrops, choose, inMemory } from "./files";
import { KeptEditor } from "./kept_editor";
import { dismiss, explanation, notify } from "./notices";
import { Output } from "./output";
import { Reading } from "./reading";
import type { Place } from "./steps";
import { labelled, language, live, say, words } from "./words";

// The package reads no larger notebook.
const MAX_MEGABYTES = 50;

export class LessonView {
  readonly element: HTMLElement;
  private readonly name: string;
  private readonly author = element("input", { maxLength: 80, autocomplete: "off" });
  private readonly activity = new Activity();
  private readonly output = new Output();
  private readonly closing = new AbortController();
  private readonly checkLabel = element("span");
  private readonly editor: KeptEditor;
  private readonly reading: Reading;

  constructor(private readonly lesson: Lesson) {
    this.name = lesson.fileName;
    const run = () => this.run(this.editor.code, this.output);
    const options = {
      label: "your-code",
      code: lesson.code,
      onChange: () => this.reading.noticeEdit(),
      keys: { "Mod-Enter": run, "Mod-Shift-Enter": () => this.check() },
    };
    this.editor = new KeptEditor(`work:${lesson.id}`, options, this.closing.signal);
    this.reading = new Reading(lesson, {
      runExample: (code, output) => this.run(code, output),
      onMove: (place) => this.follow(place),
      code: () => this.editor.code,
    });

    const tools = box(
      "tools",
      this.activity.button(words("run"), run),
      this.activity.button(this.checkLabel, () => this.check(), "main"),
      this.activity.element,
    );
    const files = box(
      "tools files",
      live(this.author, (input) => {
        Object.assign(input, { ariaLabel: say("your-name"), placeholder: say("your-name") });
      }),
      button(words("download-work"), () => this.download(), "quiet"),
      button(words("open-work"), async () => this.open(await choose({})), "quiet"),
      button(words("start-again"), () => this.replace(lesson.code, "started-again"), "quiet"),
    );
    Object.assign(labelled(this.output.element, "output"), { tabIndex: 0, role: "log" });
    this.output.element.append(element("p", { className: "hint" }, words("output-hint")));
    const writing = box("writing", tools, this.editor.element, this.output.element, files);
    this.element = box("lesson", this.reading.element, writing);
    acceptDrops(this.element, (dropped) => this.open(dropped));
  }

  /** Once it is on the page. */
  start(): void {
    this.reading.moveTo(this.reading.place);
    prepareSandbox();
    // If this fails, so will the first check, which then says why.
    ask({ name: "warm_up", lang: language(), args: { data: this.lesson.data } }).catch(() => {});
  }

  close(): void {
    this.activity.stop();
    this.closing.abort();
    dismiss("editor");
  }

  private file(): string {
    return `${this.editor.code.trimEnd()}\n${this.lesson.ending}`;
  }

  /** `grade` names a learner after their file, unless the class's platform names them. */
  private download(): void {
    const author = this.author.value.match(/[\p{L}\p{M}\d'’-]+/gu)?.join(" ");
    this.editor.download(author ? `${author}.py` : this.name, this.file());
  }

  private follow(place: Place): void {
    const step = typeof place === "number" ? this.lesson.steps[place] : undefined;
    const label = typeof place === "number" ? words("check-step", { number: place + 1 }) : null;
    this.checkLabel.replaceChildren(label ?? words("check-all"));
    if (step) this.editor.goToFunction(step.function);
  }

  private run(code: string, output: Output): Promise<void> {
    const isExample = output !== this.output;
    const { data } = this.lesson;
    const program = { code, data, name: this.name, lang: language(), showsLastValue: isExample };
    return this.activity.run("running", async (signal) => {
      output.clear();
      try {
        const line = await play(program, output, signal);
        if (line && !isExample) this.editor.goTo(line);
        if (!output.element.hasChildNodes()) output.note(words("nothing-printed"));
      } catch (error) {
        output.note(explanation(error));
      }
    });
  }

  private check(): Promise<void> {
    const step = typeof this.reading.place === "number" ? this.reading.place : null;
    const { code } = this.editor;
    const args = { data: this.lesson.data, name: this.name, file: this.file(), step };
    return this.activity.run("checking", async (signal) => {
      try {
        const { value } = await ask<Checked>({ name: "check", lang: language(), args, signal });
        this.reading.show(value, code, step ?? "total");
      } catch (error) {
        this.reading.tell(explanation(error));
      }
    });
  }

  private open(chosen: File[]): Promise<void> {
    return this.activity.run("opening", async (signal) => {
      try {
        const [file] = await inMemory(chosen.slice(0, 1), MAX_MEGABYTES);
        if (!file) return;
        const [args, files] = [{ data: this.lesson.data }, { [`work/${file.name}`]: file }];
        const request = { name: "read_work", lang: language(), args, files, signal } as const;
        this.replace((await ask<string>(request)).value, "work-opened");
      } catch (error) {
        notify("editor", explanation(error));
      }
    });
  }

  private replace(code: string, why: string): void {
    this.editor.replace(code, why);
    this.reading.forget();
  }
}
