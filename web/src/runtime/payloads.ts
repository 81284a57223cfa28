// The compressed parts of the page, which come last so that the editor need not wait for them.

type Name = "worker" | "python" | "teacher";

const opened = new Map<Name, Promise<Blob | undefined>>();

export function whenLoaded(): Promise<unknown> {
  return document.readyState === "loading"
    ? new Promise((resolve) => addEventListener("DOMContentLoaded", resolve))
    : Promise.resolve();
}

/** A copy for a class has no "teacher". */
export function payload(name: Name): Promise<Blob | undefined> {
  const promise = opened.get(name) ?? open(name);
  opened.set(name, promise);
  return promise;
}

async function open(name: Name): Promise<Blob | undefined> {
  await whenLoaded();
  const written = document.getElementById(`${name}-payload`)?.textContent;
  if (!written) return undefined;
  const characters = atob(written);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).blob();
}
