// Marks a class's files, and offers the results.

import { canSuspend, type Files } from "../protocol";
import { ask } from "../runtime/judge";
import { Activity } from "./activity";
import type { AssignmentSource } from "./assignment_source";
import { box, button, element } from "./dom";
import { acceptDrops, choose, download, inMemory } from "./files";
import { explanation } from "./notices";
import { setAtRisk } from "./storage";
import { labelled, language, say, words } from "./words";

// All of it is held in the browser's memory, twice.
const MAX_MEGABYTES = 300;

const RESULTS = ["totals.csv", "moodle.csv", "feedback.zip", "gradebook.html", "details.csv"];

export class Marking {
  readonly element: HTMLElement;
  readonly gradebook = box("gradebook");
  private readonly activity = new Activity();
  private readonly worksheet = element("input", { type: "file", accept: ".csv" });
  private readonly overrides = element("input", { type: "file", accept: ".csv" });
  private readonly outOf = element("input", { type: "number", min: "1", value: "20" });
  private readonly status = element("div", { role: "status" });
  private readonly results = box("results");
  private readonly again = this.activity.button(words("mark-again"), () => this.mark(this.work));
  private work: File[] = [];

  constructor(private readonly source: AssignmentSource) {
    const pick = async () => this.mark(await choose({ multiple: true }));
    const zone = box(
      "drop",
      element("p", {}, words("drop-class")),
      box("tools", this.activity.button(words("choose-class"), pick, "main"), this.again),
    );
    acceptDrops(zone, (files) => this.mark(files));
    this.again.hidden = true;
    const field = (id: string, input: HTMLElement) => element("label", {}, words(id), input);
    const fields = box(
      "fields",
      field("worksheet", this.worksheet),
      field("overrides", this.overrides),
      field("out-of", this.outOf),
    );
    this.element = canSuspend()
      ? box("marking", fields, zone, this.activity.element, this.status, this.results)
      : box("marking", element("p", { className: "problem" }, words("too-old-to-mark")));
  }

  private mark(chosen: File[]): Promise<void> {
    return this.activity.run("marking", async (signal) => {
      if (chosen.length === 0) return;
      const bar = labelled(element("progress"), "marking");
      const onProgress = (done: number, total: number) => {
        if (total === 0) return;
        Object.assign(bar, { max: total, value: done });
        this.status.replaceChildren(bar, words("marked-so-far", { done, total }));
      };
      this.status.replaceChildren(bar);
      this.results.hidden = this.gradebook.hidden = true;
      setAtRisk("marking", true);
      try {
        this.work = await inMemory(chosen, MAX_MEGABYTES);
        const { name, files } = this.source.request;
        const { value, files: results } = await ask<{ count: number; remarks: string[] }>({
          name: "mark_class",
          lang: language(),
          args: { name, out_of: Number(this.outOf.value) },
          files: { ...files, ...(await this.files()) },
          signal,
          onProgress,
        });
        const remarks = value.remarks.map((own) => element("p", { className: "problem" }, own));
        this.status.replaceChildren(words("marked", { count: value.count }), ...remarks);
        this.show(results);
      } catch (error) {
        this.status.replaceChildren(element("p", { className: "problem" }, explanation(error)));
      }
      setAtRisk("marking", false);
      this.again.hidden = this.work.length === 0;
      this.results.hidden = this.gradebook.hidden = false;
      this.status.scrollIntoView({ block: "start", behavior: "smooth" });
    });
  }

  private async files(): Promise<Files> {
    const chosen = (input: HTMLInputElement) => inMemory([...(input.files ?? [])], MAX_MEGABYTES);
    const folders = {
      work: this.work,
      worksheet: await chosen(this.worksheet),
      overrides: await chosen(this.overrides),
    };
    const files: Files = {};
    for (const [folder, own] of Object.entries(folders)) {
      for (const file of own) files[`${folder}/${file.name}`] = file;
    }
    return files;
  }

  private show(results: Files): void {
    const offers = RESULTS.flatMap((name) => {
      const [kind, file] = [name.replace(/\..*/, ""), results[name]];
      if (!file) return [];
      const save = () => {
        download(say("result-file", { kind }), file);
        setAtRisk("marks", false);
      };
      return [button(words("result", { kind }), save)];
    });
    this.results.replaceChildren(...offers);
    setAtRisk("marks", true);

    const frame = labelled(element("iframe"), "gradebook");
    frame.sandbox.add("allow-scripts");
    const page = new Blob([results["gradebook.html"] ?? ""], { type: "text/html" });
    URL.revokeObjectURL(this.gradebook.querySelector("iframe")?.src ?? "");
    frame.src = URL.createObjectURL(page);
    this.gradebook.replaceChildren(frame);
  }
}
