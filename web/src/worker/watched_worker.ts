// The judge's end of a learner's Worker. `arbitre._running.browser.web_worker` calls it.

import type { FromLearner, ToLearner } from "../protocol";

interface Answer {
  kind: "reply" | "silent" | "crash" | "stopped" | "unstarted";
  /** The Worker's last word on where it was. */
  note: string;
  seconds: number;
  data?: Uint8Array;
}

// Time is counted in these, so that a computer that was asleep has not kept anyone waiting.
const SECONDS_OF_A_TICK = 0.25;

const SECONDS_TO_START = 180;

export class WatchedWorker {
  private port?: MessagePort;
  private isReady = false;
  private listener = (_: FromLearner) => {};

  constructor(
    private readonly stopping: AbortSignal,
    readonly close: () => void,
  ) {}

  connect(port: MessagePort): void {
    this.port = port;
    port.onmessage = ({ data }: MessageEvent<FromLearner | null>) => data && this.listener(data);
  }

  /** The Worker may go `silence` seconds without a word, and `whole` seconds without a reply. */
  ask(message: Uint8Array, silence: number, whole: number, maxBytes: number): Promise<Answer> {
    return new Promise((resolve) => {
      let [note, silent, waited, began] = ["", 0, 0, 0];

      const end = (kind: Answer["kind"], data?: Uint8Array) => {
        clearInterval(timer);
        this.stopping.removeEventListener("abort", stop);
        this.listener = () => {};
        resolve({ kind, note, data, seconds: (performance.now() - began) / 1000 });
      };
      const stop = () => end("stopped");
      const send = () => {
        [silent, waited, began] = [0, 0, performance.now()];
        this.port?.postMessage({ type: "ask", message } satisfies ToLearner);
      };
      const timer = setInterval(() => {
        silent += SECONDS_OF_A_TICK;
        waited += SECONDS_OF_A_TICK;
        if (this.isReady && (silent > silence || waited > whole)) end("silent");
        else if (!this.isReady && waited > SECONDS_TO_START) end("unstarted");
      }, SECONDS_OF_A_TICK * 1000);

      this.listener = (heard) => {
        if (heard.type === "ready" && !this.isReady) {
          this.isReady = true;
          send();
        } else if (heard.type === "note") {
          [note, silent] = [String(heard.note), 0];
        } else if (heard.type === "reply") {
          const isSound = heard.data instanceof Uint8Array && heard.data.length <= maxBytes;
          end(isSound ? "reply" : "crash", heard.data);
        } else if (heard.type === "failure") {
          note = String(heard.detail);
          end(this.isReady ? "crash" : "unstarted");
        }
      };
      this.stopping.addEventListener("abort", stop);
      if (this.stopping.aborted) stop();
      else if (this.isReady) send();
    });
  }
}
