// The one thing that a view is doing, and the button that stops it.

import { box, button, element } from "./dom";
import { words } from "./words";

export class Activity {
  readonly element: HTMLElement;
  private readonly status = element("span", { role: "status" });
  private readonly stopButton = button(words("stop"), () => this.stop(), "stop");
  private readonly starters: HTMLButtonElement[] = [];
  private controller: AbortController | undefined;

  constructor() {
    this.element = box("activity", this.status, this.stopButton);
    this.show(undefined);
  }

  /** A button that does nothing while something is running. It keeps the keyboard's focus. */
  button(label: Node, action: () => unknown, className = ""): HTMLButtonElement {
    const made = button(label, () => this.controller || action(), className);
    this.starters.push(made);
    return made;
  }

  /** `doing` is the id of the message to show meanwhile. */
  async run(doing: string, work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    if (this.controller) return;
    this.controller = new AbortController();
    const starter = document.activeElement;
    this.show(doing);
    try {
      await work(this.controller.signal);
    } finally {
      this.controller = undefined;
      const hadFocus = document.activeElement === this.stopButton;
      this.show(undefined);
      if (hadFocus && starter instanceof HTMLElement) starter.focus({ preventScroll: true });
    }
  }

  stop(): void {
    if (!this.controller) return;
    this.show("stopping");
    this.controller.abort();
  }

  private show(doing: string | undefined): void {
    this.element.classList.toggle("busy", doing !== undefined);
    this.status.replaceChildren(doing ? words(doing) : "");
    this.stopButton.hidden = doing === undefined;
    for (const starter of this.starters) starter.ariaDisabled = String(doing !== undefined);
  }
}
