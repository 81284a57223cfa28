// A copy of this page that holds one lesson, and nothing of the teacher's.

import type { Contents, Lesson } from "../lesson";
import { whenLoaded } from "../runtime/payloads";

// What the page shows if its script cannot run. The script replaces it at once.
const FALLBACK = document.getElementById("app")?.innerHTML ?? "";

export async function classCopy(lesson: Lesson): Promise<string> {
  await whenLoaded();
  const copy = document.implementation.createHTMLDocument();
  const originals = (parent: Element) =>
    [...parent.querySelectorAll("[data-in-copy]")].map((part) => copy.importNode(part, true));
  const app = Object.assign(copy.createElement("div"), { id: "app", innerHTML: FALLBACK });
  copy.head.append(...originals(document.head));
  copy.body.append(app, ...originals(document.body));
  copy.documentElement.lang = lesson.lang;
  copy.title = lesson.title;
  const contents: Contents = { lessons: [lesson] };
  // Nothing in a statement can then end the element that holds it.
  const written = JSON.stringify(contents).replaceAll("<", "\\u003c");
  copy.getElementById("contents")?.replaceChildren(written);
  return `<!DOCTYPE html>\n${copy.documentElement.outerHTML}\n`;
}
