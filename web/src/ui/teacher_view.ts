// The teacher's side: write an assignment, hand it out, and mark it.

import type { Contents, Lesson } from "../lesson";
import { ask } from "../runtime/judge";
import { Activity } from "./activity";
import { AssignmentSource } from "./assignment_source";
import { classCopy } from "./class_copy";
import { box, element } from "./dom";
import { download, fileName } from "./files";
import { Marking } from "./marking";
import { explanation } from "./notices";
import { language, words } from "./words";

interface Handout {
  lesson: Lesson;
  notebook: string;
}

export function teacherView(contents: Contents, tryOut: (lesson: Lesson) => void): HTMLElement {
  const source = new AssignmentSource(contents);
  const marking = new Marking(source);
  const activity = new Activity();
  const outcome = element("p", { role: "status" });

  /** `use` gives the name of the file that it has saved, if any. */
  function action(id: string, use: (handout: Handout) => Promise<string | undefined>, look = "") {
    const work = async (signal: AbortSignal) => {
      outcome.replaceChildren();
      const { name, files } = source.request;
      const request = { lang: language(), args: { name }, files, signal };
      try {
        const saved = await use(
          (await ask<Handout>({ name: "open_assignment", ...request })).value,
        );
        if (saved) outcome.append(words("handout-saved", { name: saved }));
      } catch (error) {
        outcome.append(element("span", { className: "problem" }, explanation(error)));
      }
    };
    return activity.button(words(id), () => activity.run("preparing", work), look);
  }

  const save = (lesson: Lesson, ending: string, content: string) => {
    download(fileName(lesson.title, ending), content);
    return fileName(lesson.title, ending);
  };
  const handing = box(
    "tools",
    action("try", async ({ lesson }) => void tryOut(lesson)),
    action(
      "save-page",
      async ({ lesson }) => save(lesson, ".html", await classCopy(lesson)),
      "main",
    ),
    action("save-notebook", async ({ lesson, notebook }) => save(lesson, ".ipynb", notebook)),
  );
  return box(
    "teacher",
    part("write", source.element),
    box(
      "later",
      part("hand-out", handing, activity.element, outcome),
      part("mark", marking.element),
    ),
    marking.gradebook,
  );
}

function part(name: string, ...content: Node[]): HTMLElement {
  const help = element("p", { className: "hint" }, words("part-help", { part: name }));
  return element("section", {}, element("h2", {}, words("part", { part: name })), help, ...content);
}
