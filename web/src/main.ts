// Shows the view that the address names.

import type { Contents, Lesson } from "./lesson";
import { prepareJudge } from "./runtime/judge";
import { element } from "./ui/dom";
import { ignoreStrayDrops } from "./ui/files";
import { Header } from "./ui/header";
import { homeView } from "./ui/home_view";
import { LessonView } from "./ui/lesson_view";
import { notices, notify } from "./ui/notices";
import { teacherView } from "./ui/teacher_view";
import { say, words } from "./ui/words";

const contents: Contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
const onlyLesson = contents.example ? undefined : contents.lessons[0];
const header = new Header(onlyLesson?.lang);
const view = element("div", { className: "view" });
const main = element("main", {}, view);

// The teacher's side stays on the page once it is made, since it may be marking.
let teacher: HTMLElement | undefined;
let lessonView: LessonView | undefined;
let tried: Lesson | undefined;

function tryOut(lesson: Lesson): void {
  // What the teacher types there is kept apart from a pupil's work on the same computer.
  tried = { ...lesson, id: `tried-${lesson.id}` };
  location.hash = "try";
}

function route(): void {
  const place = location.hash.slice(1);
  const named = contents.lessons.find((own) => place === `lesson-${own.id}`);
  const lesson = onlyLesson ?? (place === "try" ? tried : named);
  const isTeacher = !lesson && (place === "teacher" || place === "try");
  lessonView?.close();
  lessonView = lesson && new LessonView(lesson);
  if (isTeacher) teacher ??= main.appendChild(teacherView(contents, tryOut));
  if (teacher) teacher.hidden = !isTeacher;
  view.hidden = isTeacher;
  view.replaceChildren(isTeacher ? "" : (lessonView?.element ?? homeView(contents.lessons)));
  const back = element("a", { className: "back", href: "#teacher" }, words("back-to-teacher"));
  const title = () => lesson?.title ?? (isTeacher ? say("teacher-card") : "");
  header.show(title, lesson && lesson === tried ? back : "");
  lessonView?.start();
}

document.getElementById("app")?.replaceChildren(header.element, notices, main);
ignoreStrayDrops();
addEventListener("hashchange", route);
route();
// Browsers gained these at about the same time as all that Pyodide needs.
if (
  typeof WebAssembly === "object" &&
  "DecompressionStream" in globalThis &&
  CSS.supports("color", "color-mix(in srgb, red, blue)")
) {
  prepareJudge();
} else {
  notify("browser", words("too-old"));
}
