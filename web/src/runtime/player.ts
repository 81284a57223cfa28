// Runs code for its author, in a Worker that serves only once.

import type { FromLearner, Language, ToLearner } from "../protocol";
import { Breakdown, Stopped } from "./errors";
import { prepareSandbox, takeSandbox } from "./sandbox";

export interface Program {
  code: string;
  name: string;
  lang: Language;
  /** The handout's data, which holds the lent files. */
  data: string;
  /** As a notebook does. */
  showsLastValue: boolean;
}

export interface Screen {
  show(kind: string, content: string): void;
  readLine(prompt: string): Promise<string>;
}

/** Gives the line of an error, if there is one. */
export async function play(program: Program, screen: Screen, signal: AbortSignal) {
  const sandbox = takeSandbox();
  const send = (message: ToLearner) => sandbox.port.postMessage(message);
  try {
    return await new Promise<number | undefined>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(new Stopped()));
      sandbox.failure.then((detail) => reject(new Breakdown(detail)));
      sandbox.port.onmessage = async ({ data }: MessageEvent<FromLearner>) => {
        if (data.type === "show") screen.show(String(data.kind), String(data.content));
        else if (data.type === "ended") resolve(Number(data.line) || undefined);
        else if (data.type === "failure") reject(new Breakdown(String(data.detail)));
        else if (data.type === "input") {
          send({ type: "line", line: await screen.readLine(String(data.prompt)) });
        }
      };
      send({ type: "run", args: JSON.stringify(program) });
    });
  } finally {
    sandbox.port.close();
    sandbox.close();
    prepareSandbox();
  }
}
