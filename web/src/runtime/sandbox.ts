// Each Worker lives in a sandboxed frame of its own. Removing the frame ends it, whatever it does.

import type { Birth } from "../protocol";
import { payload } from "./payloads";

/** The text of `frame.ts`, which the page's policy allows by its hash. */
declare const FRAME_SCRIPT: string;

export class Sandbox {
  readonly port: MessagePort;
  /** It is kept only if the Worker cannot start, or dies outside any call. */
  readonly failure: Promise<string>;
  private readonly frame = document.createElement("iframe");
  private readonly closing = new AbortController();

  constructor(role: Birth["role"]) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.frame.sandbox.add("allow-scripts");
    this.frame.hidden = true;
    this.frame.srcdoc = `<script>${FRAME_SCRIPT}</script>`;
    this.failure = new Promise((resolve) => {
      const hear = ({ source }: MessageEvent) =>
        source === this.frame.contentWindow && resolve("Worker");
      addEventListener("message", hear, { signal: this.closing.signal });
      this.frame.onload = () => this.fill(role, port2).catch((error) => resolve(String(error)));
    });
    document.body.append(this.frame);
  }

  close(): void {
    this.closing.abort();
    this.frame.remove();
  }

  private async fill(role: Birth["role"], port: MessagePort): Promise<void> {
    const [worker, python] = await Promise.all([payload("worker"), payload("python")]);
    if (!worker || !python) throw new Error("arbitre.html");
    // The starters' solutions are in the teacher's part, which no learner's Worker gets.
    const teacher = role === "judge" ? await payload("teacher") : undefined;
    const birth: Birth = { role, archives: teacher ? [python, teacher] : [python] };
    this.frame.contentWindow?.postMessage({ source: await worker.text(), birth }, "*", [port]);
  }
}

let spare: Sandbox | undefined;

/** Starts the next learner's Worker ahead of need, as that takes a second or two. */
export function prepareSandbox(): void {
  spare ??= new Sandbox("learner");
}

/** One in which no code has run. */
export function takeSandbox(): Sandbox {
  const taken = spare ?? new Sandbox("learner");
  spare = undefined;
  return taken;
}
