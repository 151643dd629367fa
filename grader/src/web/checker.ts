import { gradeRecorded } from "../grading/grade-submission.ts";
import { type Assessment, whatToFix, withLines } from "../learn/assess.ts";
import { warningsAbout } from "../learn/warnings.ts";
import type { Student } from "./student.ts";

/** How long after their last key a student counts as having paused. */
const PAUSE_MS = 700;

/** Marks the work whenever it changes. The verdict comes first, and the line at fault follows it. */
export class Checker {
  found: Assessment | undefined;
  warnings = "";
  /** The ids of the phases that passed when the program last ran. */
  passed: string[] = [];
  /** `due`: `found` is about an earlier text. */
  state: "due" | "locating" | "done" = "due";
  /** Settles when the present check has run its course. */
  finished: Promise<void> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #current = new AbortController();

  constructor(
    private readonly student: Student,
    private readonly onChange: () => void,
  ) {}

  /** Aborted as soon as `found` is out of date. */
  get signal(): AbortSignal {
    return this.#current.signal;
  }

  checkSoon(): void {
    this.#callOff();
    this.#timer = setTimeout(() => this.checkNow(), PAUSE_MS);
  }

  checkNow(): void {
    this.#callOff();
    this.#current = new AbortController();
    this.finished = this.#check(this.signal);
  }

  /** For another program or phase, of which the last verdict says nothing. */
  checkAfresh(): void {
    this.found = undefined;
    this.checkNow();
  }

  #callOff(): void {
    clearTimeout(this.#timer);
    this.#current.abort();
    this.state = "due";
    this.onChange();
  }

  async #check(signal: AbortSignal): Promise<void> {
    const { position, submission, work, phases } = this.student;
    const { text } = work;
    const { options } = this.student.coursework(signal);
    const graded = await gradeRecorded(submission, { ...options, phases: phases.slice(0, position.number) });
    if (signal.aborted) return;
    const { result } = graded;
    for (const { passed, number } of result.phases) if (passed) work.keep(number, text);
    if (!result.problem) this.passed = result.phases.filter(({ passed }) => passed).map(({ id }) => id);
    const focus = whatToFix(result, position.number);
    const isKept = work.versions().some(({ reason }) => reason === focus.failure?.phase.number);
    const verdict = {
      result,
      graded,
      program: [...submission.files],
      ...focus,
      lastPassing: isKept ? position.file : undefined,
    };
    this.#report(verdict, graded.program?.warnings ?? "", "locating");
    try {
      const warnings = this.warnings || (await warningsAbout(verdict));
      const found = result.status === "error" ? verdict : await withLines(verdict, () => signal.aborted);
      if (!signal.aborted) this.#report(found, warnings, "done");
    } catch {
      // The verdict stands without its line.
      if (!signal.aborted) this.#report(verdict, this.warnings, "done");
    }
  }

  #report(found: Assessment, warnings: string, state: Checker["state"]): void {
    Object.assign(this, { found, warnings, state });
    this.onChange();
  }
}
