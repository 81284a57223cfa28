// Keeps work in the browser. Where that is refused or full, the user is told to download it.

import { dismiss, notify } from "./notices";
import { words } from "./words";

const PREFIX = "arbitre:";

// What could not be stored lasts as long as the page, which then asks before it closes.
const unstored = new Map<string, string>();
const atRisk = new Set<string>();

addEventListener("beforeunload", (event) => {
  if (atRisk.size > 0) event.preventDefault();
});

export function read(key: string): string | undefined {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** For what is no loss. Gives the error, if there is one. */
export function remember(key: string, value: string): unknown {
  try {
    localStorage.setItem(PREFIX + key, value);
    unstored.delete(key);
    return undefined;
  } catch (error) {
    unstored.set(key, value);
    return error;
  }
}

/** For the user's own work. */
export function keep(key: string, value: string): void {
  const error = remember(key, value);
  if (error !== undefined && !atRisk.has(key)) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    notify("storage", words(isFull ? "storage-full" : "storage-refused"));
  } else if (error === undefined) {
    dismiss("storage");
  }
  setAtRisk(key, error !== undefined);
}

/** Whether closing the page would lose something. */
export function setAtRisk(key: string, isAtRisk: boolean): void {
  if (isAtRisk) atRisk.add(key);
  else atRisk.delete(key);
}

/** Follows what the same page stores in another tab, so that neither overwrites the other. */
export function follow(key: string, listener: (value: string) => void, signal?: AbortSignal): void {
  const hear = (event: StorageEvent) => {
    if (event.key === PREFIX + key && event.newValue !== null) listener(event.newValue);
  };
  addEventListener("storage", hear, signal ? { signal } : {});
}
