// The script of every Worker.

import type { Birth, Failure } from "../protocol";
import { serveAsJudge } from "./judge";
import { serveAsLearner } from "./learner";
import { startPython } from "./python";

addEventListener(
  "message",
  async ({ data, ports: [port] }: MessageEvent<Birth>) => {
    if (port === undefined) return;
    const fail = (error: unknown) =>
      port.postMessage({ type: "failure", detail: String(error) } satisfies Failure);
    try {
      const serve = data.role === "judge" ? serveAsJudge : serveAsLearner;
      serve(await startPython(data.archives), port, fail);
    } catch (error) {
      fail(error);
    }
  },
  { once: true },
);
