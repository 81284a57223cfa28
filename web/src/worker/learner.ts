// A Worker that runs one learner's code, for the judge or for the learner, and is then ended.

import { canSuspend, type FromLearner, type ToLearner } from "../protocol";
import { call, type Python } from "./python";

// A little more than the limit that the package itself holds code to.
const MAX_PAGES = (1.25 * 2 ** 30) / 2 ** 16;

export function serveAsLearner(python: Python, port: MessagePort, fail: (error: unknown) => void) {
  const post = (message: FromLearner) => port.postMessage(message);
  limitMemory();
  const server = python
    .pyimport("arbitre._running.browser.serving")
    .Server((note: string) => post({ type: "note", note }));
  const playing = python.pyimport("arbitre._web.playing");
  // It is what the judge will ask for first.
  python.pyimport("arbitre._loading.submission");

  let giveLine = (_: string) => {};
  const show = (kind: string, content: string) => post({ type: "show", kind, content });
  const ask = (prompt: string) =>
    new Promise<string>((resolve) => {
      giveLine = resolve;
      post({ type: "input", prompt });
    });

  port.onmessage = async ({ data }: MessageEvent<ToLearner>) => {
    try {
      if (data.type === "line") {
        giveLine(data.line);
      } else if (data.type === "run") {
        const line = await call(playing.run, data.args, show, canSuspend() ? ask : undefined);
        post({ type: "ended", line: line as number | undefined });
      } else {
        const reply = server.reply_to(data.message);
        post({ type: "reply", data: reply.toJs() });
        reply.destroy();
      }
    } catch (error) {
      fail(error);
    }
  };
  post({ type: "ready" });
}

/** Python then raises MemoryError, before the browser would close the whole tab. */
function limitMemory(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength / 2 ** 16 + pages > MAX_PAGES) throw new RangeError();
    return grow.call(this, pages);
  };
}
