// Runs a Python script under Pyodide, with arbitre's wheel from `dist` installed.
//
//     node web/tools/pyodide.ts 2026_0|2024_0 SCRIPT [ARGS...]
//
// The script sees the checkout, the current folder and the folders of PYODIDE_FOLDERS, each at
// its own path.

import { readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import type { loadPyodide } from "pyodide";

const HOSTS: Record<string, { module: string; tag: string }> = {
  "2026_0": { module: "pyodide", tag: "-cp314-" },
  "2024_0": { module: "pyodide-basthon", tag: "-cp312-" },
};

const [abi = "", script, ...args] = process.argv.slice(2);
const host = HOSTS[abi];
if (host === undefined || script === undefined) {
  console.error(`Give ${Object.keys(HOSTS).join(" or ")}, and then a script.`);
  process.exit(2);
}

const root = resolve(import.meta.dirname, "..", "..");
const loader: { loadPyodide: typeof loadPyodide } = await import(host.module);
const pyodide = await loader.loadPyodide({ env: { PYTHONHASHSEED: "0" } });

const wheel = readdirSync(join(root, "dist")).find((name) => name.includes(host.tag));
await pyodide.loadPackage(join(root, "dist", wheel ?? "no-wheel.whl"), { messageCallback() {} });

const asked = process.env.PYODIDE_FOLDERS?.split(delimiter) ?? [];
const folders = new Set([root, process.cwd(), ...asked].map((folder) => resolve(folder)));
for (const folder of folders) {
  if (![...folders].some((other) => folder.startsWith(`${other}/`))) {
    pyodide.mountNodeFS(folder, folder);
  }
}

pyodide.FS.chdir(process.cwd());
const run = pyodide.runPython(`
import os, runpy, sys

def run(*argv):
    sys.argv[:] = argv
    sys.path.insert(0, os.path.dirname(argv[0]))
    try:
        runpy.run_path(argv[0], run_name="__main__")
    except SystemExit as end:
        return int(end.code or 0)
    finally:
        sys.stdout.flush()
    return 0

run
`);
try {
  process.exitCode = run(resolve(script), ...args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
