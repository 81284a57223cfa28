// Files that the user gives and takes. None goes further than this page.

import { Refusal } from "../runtime/errors";
import { element } from "./dom";
import { say } from "./words";

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A name that every system accepts. */
export function fileName(title: string, ending: string): string {
  const plain = title.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const parts = plain.match(/[a-z0-9]+/g) ?? ["arbitre"];
  return parts.join("-").slice(0, 60) + ending;
}

export function choose(options: { accept?: string; multiple?: boolean }): Promise<File[]> {
  const input = element("input", { type: "file", ...options });
  return new Promise((resolve) => {
    input.onchange = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** The files as they are now. Their size is checked before any is read. */
export async function inMemory(files: File[], megabytes: number): Promise<File[]> {
  if (files.reduce((size, file) => size + file.size, 0) > megabytes * 2 ** 20) {
    const name = files.reduce((one, other) => (other.size > one.size ? other : one)).name;
    throw new Refusal(say("file-too-big", { name, megabytes }));
  }
  const read = async (file: File) => {
    try {
      return new File([await file.arrayBuffer()], file.name);
    } catch {
      throw new Refusal(say("file-unreadable", { name: file.name }));
    }
  };
  return Promise.all(files.map(read));
}

export function acceptDrops(target: HTMLElement, take: (files: File[]) => unknown): void {
  target.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) target.classList.add("dropping");
  });
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  const drop = (event: DragEvent) => {
    target.classList.remove("dropping");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    take(files);
  };
  // Before the editor, which would paste the file's text.
  target.addEventListener("drop", drop, { capture: true });
}

/** A file that is dropped anywhere else must not take the place of the page. */
export function ignoreStrayDrops(): void {
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
}
