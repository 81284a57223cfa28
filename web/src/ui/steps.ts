// The row of a lesson's steps, with the state that each had at its last check.

import type { Lesson } from "../lesson";
import { button, element } from "./dom";
import * as storage from "./storage";
import { labelled, live, say } from "./words";

/** A step's index, or the page before the steps, or the one after them. */
export type Place = number | "introduction" | "total";

const SIGNS: Record<string, string> = { passed: "✓", failed: "✗", unjudged: "?", covered: "↷" };

export class Steps {
  readonly element = labelled(element("nav", { className: "steps" }), "steps");
  readonly places: Place[];
  private readonly key: string;
  private states: string[];
  private current: Place = "introduction";

  constructor(
    private readonly lesson: Lesson,
    private readonly onChoose: (place: Place) => void,
  ) {
    this.key = `states:${lesson.id}`;
    this.states = storage.read(this.key)?.split(",") ?? [];
    const first: Place[] = hasIntroduction(lesson) ? ["introduction"] : [];
    this.places = [...first, ...lesson.steps.keys(), "total"];
    this.element.append(...this.places.map((place) => button("", () => this.onChoose(place))));
  }

  /** A step whose new state is undefined keeps the old one. */
  update(states: (string | undefined)[]): void {
    this.states = this.lesson.steps.map((_, at) => states[at] ?? this.states[at] ?? "");
    storage.remember(this.key, this.states.join());
    this.select(this.current);
  }

  select(current: Place): void {
    this.current = current;
    this.element.querySelectorAll("button").forEach((target, at) => {
      const place = this.places[at] ?? "total";
      target.ariaCurrent = place === current ? "step" : null;
      live(target, () => this.describe(target, place));
    });
  }

  private describe(target: HTMLElement, place: Place): void {
    if (typeof place === "string") {
      target.textContent = say(place);
      return;
    }
    const state = this.states[place] ?? "";
    const title = this.lesson.steps[place]?.title ?? "";
    target.className = state;
    target.textContent = `${place + 1} ${SIGNS[state] ?? ""}`.trim();
    target.title = say("step-name", { number: place + 1, title, state });
    target.ariaLabel = target.title;
  }
}

export function passedSteps(lesson: Lesson): number {
  const states = storage.read(`states:${lesson.id}`)?.split(",") ?? [];
  return states.filter((state) => state === "passed").length;
}

function hasIntroduction(lesson: Lesson): boolean {
  return lesson.introduction.some((block) => !("markdown" in block) || block.markdown.trim());
}
