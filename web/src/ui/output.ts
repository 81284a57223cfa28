// What running code prints and draws, and the line that it reads.

import type { Screen } from "../runtime/player";
import { box, element, safeHtml } from "./dom";
import { labelled } from "./words";

export class Output implements Screen {
  readonly element = box("output");
  private isScrolling = false;

  clear(): void {
    this.element.replaceChildren();
  }

  show(kind: string, content: string): void {
    const last = this.element.lastElementChild;
    if (kind === "picture") this.add(box("picture", safeHtml(content)));
    else if (kind === "note") this.add(element("p", { className: "note" }, content));
    else if (kind === "error") this.add(element("pre", { className: "error" }, content));
    // Short pieces keep a loop that prints from laying out all its lines again and again.
    else if (last?.className === "printed" && last.childNodes.length < 200) this.add(content, last);
    else this.add(element("pre", { className: "printed" }, content));
  }

  note(content: Node): void {
    this.element.querySelector("form")?.remove();
    this.add(element("p", { className: "note" }, content));
  }

  readLine(prompt: string): Promise<string> {
    const input = element("input", { autocapitalize: "off", spellcheck: false });
    const form = element("form", {}, prompt, labelled(input, "input-line"));
    this.add(form);
    input.focus();
    return new Promise((resolve) => {
      form.onsubmit = (event) => {
        event.preventDefault();
        form.remove();
        this.show("text", `${prompt}${input.value}\n`);
        resolve(input.value);
      };
    });
  }

  private add(content: Node | string, parent: Element = this.element): void {
    parent.append(content);
    if (this.isScrolling) return;
    this.isScrolling = true;
    requestAnimationFrame(() => {
      this.isScrolling = false;
      this.element.scrollTop = this.element.scrollHeight;
    });
  }
}
