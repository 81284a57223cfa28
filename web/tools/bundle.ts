// Bundles the page's scripts and its style, and gathers the licences of what they hold.
//
//     node web/tools/bundle.ts FOLDER

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";

const web = resolve(import.meta.dirname, "..");
const folder = resolve(process.argv[2] ?? ".");
const packages = new Set<string>();

function bundle(source: string, name: string, options: BuildOptions = {}): string {
  const { metafile } = buildSync({
    absWorkingDir: web,
    entryPoints: [join("src", source)],
    outfile: join(folder, name),
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: "none",
    // Old enough for a browser that cannot run Python to say so.
    target: "es2020",
    loader: { ".ftl": "text" },
    ...options,
  });
  for (const input of Object.keys(metafile?.inputs ?? {})) {
    const found = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input);
    if (found) packages.add(found[0]);
  }
  return readFileSync(join(folder, name), "utf8");
}

const frame = bundle("frame.ts", "frame.js");
bundle("main.ts", "main.js", { define: { FRAME_SCRIPT: JSON.stringify(frame) } });
bundle("style.css", "style.css");
// A module cannot be a Worker under file://, so Pyodide's own become a classic script.
bundle("worker/main.ts", "worker.js", {
  external: ["node:*", "ws"],
  define: { "import.meta.url": '"https://pyodide.invalid/"' },
  logOverride: { "direct-eval": "silent" },
  target: "es2022",
  minify: false,
});

const notices = [...packages].sort().map((path) => {
  const about = JSON.parse(readFileSync(join(web, path, "package.json"), "utf8"));
  const files = readdirSync(join(web, path)).filter((name) => /^licen[cs]e/i.test(name));
  const texts = files.map((name) => readFileSync(join(web, path, name), "utf8"));
  return [`${about.name} ${about.version} (${about.license})`, ...texts].join("\n\n");
});
writeFileSync(join(folder, "licences.txt"), notices.join("\n\n"));
