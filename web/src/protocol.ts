// What the page, the judge's Worker and the learners' Workers send each other.

export type Language = "en" | "fr";

/** Files by their paths. */
export type Files = Record<string, Blob>;

/** The first message of a Worker. A port comes with it, and carries all the others. */
export interface Birth {
  role: "judge" | "learner";
  archives: Blob[];
}

export type ToJudge =
  | { type: "request"; name: string; lang: Language; args: string; files: Files }
  | { type: "worker"; id: number; port: MessagePort }
  | { type: "stop" };

export type FromJudge =
  | { type: "answer"; json: string; files: Files }
  | { type: "progress"; done: number; total: number }
  | { type: "start" | "close"; id: number }
  | { type: "stopping" }
  | Failure;

export type ToLearner =
  | { type: "ask"; message: Uint8Array }
  | { type: "run"; args: string }
  | { type: "line"; line: string };

/** A learner's code can forge any of these. */
export type FromLearner =
  | { type: "ready" }
  | { type: "note"; note: string }
  | { type: "reply"; data: Uint8Array }
  | { type: "show"; kind: string; content: string }
  | { type: "input"; prompt: string }
  | { type: "ended"; line: number | undefined }
  | Failure;

export interface Failure {
  type: "failure";
  detail: string;
}

/** Whether Python can wait for a message in the middle of a call (JSPI). */
export function canSuspend(): boolean {
  return "Suspending" in WebAssembly;
}
