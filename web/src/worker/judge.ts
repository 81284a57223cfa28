// The Worker that holds the right answers. It gives each request to `arbitre._web.requests`.

import { canSuspend, type Files, type FromJudge, type ToJudge } from "../protocol";
import { call, type Python, writeFile } from "./python";
import { WatchedWorker } from "./watched_worker";

const HOME = "/request";
const RESULTS = `${HOME}/results`;

export function serveAsJudge(python: Python, port: MessagePort, fail: (error: unknown) => void) {
  const post = (message: FromJudge) => port.postMessage(message);
  const workers = new Map<number, WatchedWorker>();
  let count = 0;
  let stopping = new AbortController();

  function startWorker(): WatchedWorker {
    const id = ++count;
    const worker = new WatchedWorker(stopping.signal, () => {
      workers.delete(id);
      post({ type: "close", id });
    });
    workers.set(id, worker);
    post({ type: "start", id });
    return worker;
  }

  const requests = python.pyimport("arbitre._web.requests");
  requests.connect(canSuspend() ? startWorker : undefined, (done: number, total: number) =>
    post({ type: "progress", done, total }),
  );

  port.onmessage = async ({ data }: MessageEvent<ToJudge>) => {
    if (data.type === "worker") {
      workers.get(data.id)?.connect(data.port);
    } else if (data.type === "stop") {
      stopping.abort();
      post({ type: "stopping" });
    } else {
      stopping = new AbortController();
      try {
        requests.clear();
        for (const [path, file] of Object.entries(data.files)) {
          writeFile(python, `${HOME}/${path}`, new Uint8Array(await file.arrayBuffer()));
        }
        const json = String(await call(requests.answer, data.name, data.lang, data.args));
        post({ type: "answer", json, files: results(python) });
      } catch (error) {
        fail(error);
      }
    }
  };
}

function results(python: Python): Files {
  const names = python.FS.analyzePath(RESULTS).exists ? python.FS.readdir(RESULTS) : [];
  const read = (name: string) => python.FS.readFile(`${RESULTS}/${name}`).slice();
  return Object.fromEntries(
    names.filter((name) => !name.startsWith(".")).map((name) => [name, new Blob([read(name)])]),
  );
}
