// The page's own messages, which are needed before Python has started.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import english from "../../locales/en.ftl";
import french from "../../locales/fr.ftl";
import type { Language } from "../protocol";
import { element } from "./dom";

type Values = Record<string, FluentVariable>;

function bundle(lang: Language, source: string): FluentBundle {
  const made = new FluentBundle(lang, { useIsolating: false });
  made.addResource(new FluentResource(source));
  return made;
}

const BUNDLES = {
  en: bundle("en", english),
  fr: bundle("fr", french.replace(/« /g, "«\u00a0").replace(/ ([:;!?»])/g, "\u00a0$1")),
};

let current: Language = "en";
const updates = new WeakMap<Element, () => void>();

export function language(): Language {
  return current;
}

export function setLanguage(lang: Language): void {
  current = lang;
  document.documentElement.lang = lang;
  for (const live of document.querySelectorAll("[data-live]")) updates.get(live)?.();
}

export function say(id: string, values?: Values): string {
  const pattern = BUNDLES[current].getMessage(id)?.value;
  return pattern ? BUNDLES[current].formatPattern(pattern, values) : id;
}

/** Updates an element now, and whenever the language changes. */
export function live<Kind extends HTMLElement>(target: Kind, update: (target: Kind) => void): Kind {
  target.dataset.live = "";
  updates.set(target, () => update(target));
  update(target);
  return target;
}

export function words(id: string, values?: Values): HTMLElement {
  return live(element("span"), (span) => {
    span.textContent = say(id, values);
  });
}

/** Names an element for those who cannot see it. */
export function labelled<Kind extends HTMLElement>(target: Kind, id: string): Kind {
  return live(target, () => target.setAttribute("aria-label", say(id)));
}
