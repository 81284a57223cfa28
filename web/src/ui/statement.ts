// A statement: its Markdown, and its examples, which the learner can change and run.

import markdownIt from "markdown-it";
import type { Block, Example } from "../lesson";
import { box, button, safeHtml } from "./dom";
import { Editor } from "./editor";
import { Output } from "./output";
import { words } from "./words";

type Run = (code: string, output: Output) => unknown;

const markdown = markdownIt({ html: true });

export function statement(blocks: Block[], run: Run): Node[] {
  return blocks.map((block) =>
    "markdown" in block ? safeHtml(markdown.render(block.markdown)) : example(block, run),
  );
}

function example({ code, shown }: Example, run: Run): HTMLElement {
  const output = new Output();
  for (const [kind, content] of shown) output.show(kind, content);
  const start = () => run(editor.code, output);
  const keys = { "Mod-Enter": start, "Shift-Enter": start };
  const editor = new Editor({ label: "example-code", code, isSmall: true, keys });
  return box("example", box("cell", editor.element, button(words("run"), start)), output.element);
}
