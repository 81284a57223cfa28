// The page's end of the judge. It makes one request at a time, and replaces a judge that is lost.

import type { Files, FromJudge, Language, ToJudge } from "../protocol";
import { Breakdown, Refusal, Stopped } from "./errors";
import { prepareSandbox, Sandbox, takeSandbox } from "./sandbox";

export interface Request {
  name: "check" | "read_work" | "warm_up" | "read_source" | "open_assignment" | "mark_class";
  lang: Language;
  args: object;
  files?: Files;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

export interface Answer<Value> {
  value: Value;
  files: Files;
}

// A judge that is busy hears nothing, and is ended. While marking, it has marks to hand over.
const SECONDS_TO_HEAR_A_STOP = { marking: 10, other: 0.5 };

let judge: Sandbox | undefined;
let queue: Promise<unknown> = Promise.resolve();

export function prepareJudge(): Sandbox {
  judge ??= new Sandbox("judge");
  return judge;
}

export function ask<Value>(request: Request): Promise<Answer<Value>> {
  return new Promise((resolve, reject) => {
    const leave = () => reject(new Stopped());
    request.signal?.addEventListener("abort", leave);
    queue = queue.then(async () => {
      request.signal?.removeEventListener("abort", leave);
      if (!request.signal?.aborted) await perform<Value>(request).then(resolve, reject);
    });
  });
}

async function perform<Value>(request: Request): Promise<Answer<Value>> {
  const sandbox = prepareJudge();
  const send = (message: ToJudge, ...ports: MessagePort[]) =>
    sandbox.port.postMessage(message, ports);
  const workers = new Map<number, Sandbox>();
  const listening = new AbortController();
  let timer = 0;

  const reply = new Promise<Extract<FromJudge, { type: "answer" }>>((resolve, reject) => {
    sandbox.failure.then((detail) => reject(new Breakdown(detail)));
    sandbox.port.onmessage = ({ data }: MessageEvent<FromJudge>) => {
      if (data.type === "answer") resolve(data);
      else if (data.type === "failure") reject(new Breakdown(data.detail));
      else if (data.type === "progress") request.onProgress?.(data.done, data.total);
      else if (data.type === "stopping") clearTimeout(timer);
      else if (data.type === "close") workers.get(data.id)?.close();
      else {
        const worker = takeSandbox();
        workers.set(data.id, worker);
        send({ type: "worker", id: data.id, port: worker.port }, worker.port);
        if (request.name === "mark_class") prepareSandbox();
      }
    };
    const stop = () => {
      send({ type: "stop" });
      const seconds = SECONDS_TO_HEAR_A_STOP[request.name === "mark_class" ? "marking" : "other"];
      timer = window.setTimeout(() => reject(new Stopped()), seconds * 1000);
    };
    request.signal?.addEventListener("abort", stop, { signal: listening.signal });
  });

  const { name, lang, files = {} } = request;
  send({ type: "request", name, lang, args: JSON.stringify(request.args), files });
  const answer = await reply
    .catch((error) => {
      sandbox.close();
      judge = undefined;
      throw error;
    })
    .finally(() => {
      clearTimeout(timer);
      listening.abort();
      for (const worker of workers.values()) worker.close();
      prepareSandbox();
    });
  const said: { value: Value; refusal?: string; stopped?: true } = JSON.parse(answer.json);
  if (said.refusal !== undefined) throw new Refusal(said.refusal);
  if (said.stopped) throw new Stopped();
  return { value: said.value, files: answer.files };
}
