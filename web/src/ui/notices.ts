// Messages at the top of the page, and the words for each way in which work can fail.

import { Breakdown, Refusal, Stopped } from "../runtime/errors";
import { box, button, element } from "./dom";
import { labelled, words } from "./words";

export const notices = element("div", { className: "notices", role: "alert" });

/** It replaces the earlier one on the same `subject`. */
export function notify(subject: string, ...content: Node[]): void {
  dismiss(subject);
  const close = labelled(
    button("×", () => notice.remove(), "quiet"),
    "close",
  );
  const notice = box("notice", element("p", {}, ...content), close);
  notice.dataset.subject = subject;
  notices.append(notice);
}

export function dismiss(subject: string): void {
  notices.querySelector(`[data-subject="${subject}"]`)?.remove();
}

export function explanation(error: unknown): HTMLElement {
  if (error instanceof Refusal) return element("span", { className: "verbatim" }, error.message);
  if (error instanceof Stopped) return words("stopped");
  const detail = error instanceof Breakdown ? error.message : String(error);
  return words("breakdown", { detail: (detail.trim().split("\n").pop() ?? "").slice(0, 200) });
}
