// The choice of a lesson, or of the teacher's side.

import type { Lesson } from "../lesson";
import { box, element } from "./dom";
import { passedSteps } from "./steps";
import * as storage from "./storage";
import { language, live, words } from "./words";

export function homeView(lessons: Lesson[]): HTMLElement {
  const cards = live(box("cards"), (list) => {
    const shown = lessons.filter((lesson) => lesson.lang === language() || isBegun(lesson));
    list.replaceChildren(...shown.map(card));
  });
  const teacher = element(
    "a",
    { className: "card teaching", href: "#teacher" },
    element("h3", {}, words("teacher-card")),
    element("p", {}, words("teacher-card-help")),
  );
  return box(
    "home",
    element("h2", {}, words("home-heading")),
    element("p", { className: "lead" }, words("home-lead")),
    cards,
    teacher,
    element("p", { className: "hint" }, words("home-privacy")),
  );
}

function isBegun(lesson: Lesson): boolean {
  return storage.read(`work:${lesson.id}`) !== undefined;
}

function card(lesson: Lesson): HTMLElement {
  const [count, passed] = [lesson.steps.length, passedSteps(lesson)];
  const examples = lesson.introduction.flatMap((block) => ("shown" in block ? block.shown : []));
  const picture = /src="(data:image\/svg\+xml;base64,[^"]*)"/.exec(examples[0]?.[1] ?? "")?.[1];
  return element(
    "a",
    { className: "card", href: `#lesson-${lesson.id}` },
    box("cover", picture !== undefined && element("img", { src: picture, alt: "" })),
    element("h3", { lang: lesson.lang }, lesson.title),
    element("p", {}, words(isBegun(lesson) ? "steps-passed" : "steps-count", { count, passed })),
  );
}
