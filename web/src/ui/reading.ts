// The half of a lesson that is read: the steps, the statement, and the last report on it.

import type { Checked, Lesson } from "../lesson";
import { box, button, element, safeHtml } from "./dom";
import type { Output } from "./output";
import { statement } from "./statement";
import { type Place, Steps } from "./steps";
import * as storage from "./storage";
import { labelled, language, live, words } from "./words";

export interface Actions {
  runExample(code: string, output: Output): unknown;
  onMove(place: Place): void;
  code(): string;
}

export class Reading {
  readonly element: HTMLElement;
  place: Place;
  private readonly steps: Steps;
  private readonly page = element("article", { tabIndex: 0 });
  private readonly report = labelled(element("section", { className: "report" }), "report");
  private readonly outdated = element("p", { className: "outdated" }, words("report-outdated"));
  private readonly results = new Map<Place, { checked: Checked; code: string }>();

  constructor(
    private readonly lesson: Lesson,
    private readonly actions: Actions,
  ) {
    this.steps = new Steps(lesson, (place) => this.moveTo(place));
    const stored = storage.read(`place:${lesson.id}`);
    const { places } = this.steps;
    this.place = places.find((place) => String(place) === stored) ?? places[0] ?? "total";
    this.report.ariaLive = "polite";
    this.element = box("reading", this.steps.element, this.page);
  }

  moveTo(place: Place): void {
    this.place = place;
    storage.remember(`place:${this.lesson.id}`, String(place));
    this.steps.select(place);
    const { places } = this.steps;
    const next = places[places.indexOf(place) + 1];
    const goOn = (target: Place) => {
      this.moveTo(target);
      this.page.focus({ preventScroll: true });
    };
    const label = words(
      place === "introduction" ? "begin" : next === "total" ? "to-total" : "next",
    );
    const onward = next === undefined ? "" : button(label, () => goOn(next), "onward");
    this.page.replaceChildren(this.statement(place), this.report, onward);
    this.page.scrollTop = 0;
    this.showReport();
    this.actions.onMove(place);
  }

  /** `code` is what was checked, for the step or the total at `place`. */
  show(checked: Checked, code: string, place: Place): void {
    const { steps, total } = checked.en;
    steps.forEach((result, at) => {
      if (result) this.results.set(at, { checked, code });
    });
    if (total) this.results.set("total", { checked, code });
    this.steps.update(steps.map((result) => result?.state));
    if (this.place !== place) this.moveTo(place);
    this.showReport();
    this.report.scrollIntoView({ block: "start", behavior: "smooth" });
  }

  /** In the place of a report. */
  tell(message: Node): void {
    live(this.report, () => {});
    this.report.replaceChildren(element("p", { className: "problem" }, message));
    this.report.scrollIntoView({ block: "nearest" });
  }

  /** For when other code has taken the place of the one that was checked. */
  forget(): void {
    this.results.clear();
    this.steps.update(this.lesson.steps.map(() => ""));
    this.showReport();
  }

  noticeEdit(): void {
    this.outdated.hidden = this.results.get(this.place)?.code === this.actions.code();
  }

  private statement(place: Place): HTMLElement {
    if (place === "total") {
      const help = element("p", {}, words("total-help"));
      return box("statement", element("h2", {}, words("total")), help);
    }
    const step = place === "introduction" ? undefined : this.lesson.steps[place];
    const made = box(
      "statement",
      element("h2", {}, step?.heading ?? this.lesson.title),
      ...statement(step?.blocks ?? this.lesson.introduction, this.actions.runExample),
    );
    made.lang = this.lesson.lang;
    return made;
  }

  private showReport(): void {
    const { place } = this;
    live(this.report, () => {
      const checked = this.results.get(place)?.checked[language()];
      const html = typeof place === "number" ? checked?.steps[place]?.html : checked?.total;
      this.outdated.replaceChildren(words("report-outdated"));
      this.report.replaceChildren(...(html ? [this.outdated, safeHtml(html)] : []));
    });
    this.noticeEdit();
  }
}
