// Starts Pyodide from the page's own archives, which `scripts/web_page.py` writes.

import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { canSuspend } from "../protocol";

export type Python = PyodideAPI;

// Pyodide wants addresses. This domain is reserved, and nothing is ever asked of it.
const NOWHERE = "https://pyodide.invalid/";

export async function startPython(archives: Blob[]): Promise<Python> {
  const files = new Map((await Promise.all(archives.map(unpack))).flat());
  const realFetch = fetch;
  globalThis.fetch = async (address) =>
    new Response(files.get(String(address).replace(NOWHERE, "")), {
      headers: { "Content-Type": "application/wasm" },
    });
  const lock = new TextDecoder().decode(files.get("pyodide-lock.json"));
  const python = await loadPyodide({
    indexURL: NOWHERE,
    lockFileContents: JSON.parse(lock) as Lockfile,
    createPyodideModule,
    // The order of a set is then the same in every check.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
  });
  globalThis.fetch = realFetch;
  for (const [path, bytes] of files) {
    if (path.startsWith("/")) writeFile(python, path, bytes);
  }
  return python;
}

export function writeFile(python: Python, path: string, bytes: Uint8Array): void {
  python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  python.FS.writeFile(path, bytes);
}

/** Calls a Python function so that it can wait for a promise, where the browser allows that. */
// biome-ignore lint/suspicious/noExplicitAny: Pyodide's proxies have no finer type
export async function call(target: any, ...args: unknown[]): Promise<unknown> {
  return canSuspend() ? target.callPromising(...args) : target(...args);
}

/** An archive is a line of JSON that gives each file's path and size, and then their bytes. */
async function unpack(archive: Blob): Promise<[string, Uint8Array<ArrayBuffer>][]> {
  const bytes = new Uint8Array(await archive.arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => {
    end += size;
    return [path, bytes.subarray(end - size, end)];
  });
}
