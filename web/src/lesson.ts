// The data that `arbitre/_render/web.py` writes.

import type { Language } from "./protocol";

export type Block = { markdown: string } | Example;

export interface Example {
  code: string;
  /** The kind and the content of each thing that it shows. */
  shown: [string, string][];
}

export interface Step {
  title: string;
  heading: string;
  function: string;
  isChecked: boolean;
  blocks: Block[];
}

export interface Lesson {
  id: string;
  lang: Language;
  title: string;
  introduction: Block[];
  steps: Step[];
  /** That of the learner's code, in reports. */
  fileName: string;
  /** What the editor starts with. */
  code: string;
  /** What follows the learner's code in the file that they hand in. */
  ending: string;
  data: string;
}

export interface StepResult {
  state: string;
  html: string;
}

export type Checked = Record<Language, { steps: (StepResult | null)[]; total: string | null }>;

/** What the page was built or saved with. */
export interface Contents {
  /** A copy for a class has one lesson, and nothing for the teacher. */
  lessons: (Lesson & { starter?: string })[];
  /** The assignment that a teacher starts from. */
  example?: Record<Language, string>;
}
