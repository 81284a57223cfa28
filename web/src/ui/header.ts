// The top of the page: where one is, the language, and light or dark.

import type { Language } from "../protocol";
import { box, button, element } from "./dom";
import * as storage from "./storage";
import { labelled, language, live, setLanguage } from "./words";

const NAMES = { en: "English", fr: "Français" };

export class Header {
  readonly element: HTMLElement;
  private readonly title = element("h1");
  private readonly back = element("span");

  /** `usual` is the language of a lesson that comes with the page, if it has just one. */
  constructor(usual: Language | undefined) {
    const asked = storage.read("language") ?? usual ?? navigator.language;
    setLanguage(asked.startsWith("fr") ? "fr" : "en");
    const other = (): Language => (language() === "fr" ? "en" : "fr");
    const translate = () => {
      storage.remember("language", other());
      setLanguage(other());
    };
    const languages = live(button("", translate, "quiet"), (own) => {
      Object.assign(own, { lang: other(), textContent: NAMES[other()] });
    });

    const root = document.documentElement;
    const isDark = () => matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = storage.read("theme") ?? (isDark() ? "dark" : "light");
    const recolour = () => {
      root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
      storage.remember("theme", root.dataset.theme);
    };
    const themes = labelled(button("", recolour, "quiet theme"), "theme");

    const brand = element("a", { className: "brand", ...(usual ? {} : { href: "#" }) }, "arbitre");
    const settings = box("tools", this.back, languages, themes);
    this.element = element("header", {}, brand, this.title, settings);
  }

  show(title: () => string, back: Node | string = ""): void {
    this.back.replaceChildren(back);
    live(this.title, () => {
      this.title.textContent = title();
      document.title = title() || "arbitre";
    });
  }
}
