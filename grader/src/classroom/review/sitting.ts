import writeFileAtomic from "write-file-atomic";
import { UserError } from "../../core/errors.ts";
import type { Result, SubmissionResult } from "../../core/result/types.ts";
import type { Text } from "../../core/text/catalogue.ts";
import { say } from "../../reports/html/queue/words.ts";
import { groupBy } from "../group-by.ts";
import { messageOf } from "../message-of.ts";
import { type Exported, type Exporters, exported } from "../out/imports.ts";
import { decided, undecided } from "../overrides/apply.ts";
import { type Scheme, schemeOfResult } from "../overrides/scheme.ts";
import { asSeen, readSeen, rowKey, type Seen, seenPathOf, writeSeen } from "../overrides/seen.ts";
import { type Override, overridesIn, readOverridesTable, subjectOf } from "../sheets/overrides.ts";
import type { Table } from "../sheets/table.ts";
import type { Warn } from "../types.ts";
import type { Follower } from "./follower.ts";
import { currentTable, edited, type NewRow } from "./overrides-file.ts";
import type { Regrader } from "./regrader.ts";

export interface Setup {
  result: Result;
  /** The overrides file, absolute. It need not exist yet. */
  overrides: string;
  exporters: Exporters;
  follower?: Follower;
  regrader?: Regrader;
  warn: Warn;
}

/** What a decision was about, for the page to say and to go back to. */
export interface Change {
  student: string;
  message: Text;
}

interface Step extends Change {
  before: Buffer;
  after: Buffer;
  seen: Seen;
}

/**
 * One sitting of `hilo review`. The overrides file is its only record: all else is worked out from that file and the
 * grader's own marks, so a review that was killed carries on where it stopped. Calls must not overlap.
 */
export class Sitting {
  readonly scheme: Scheme;
  readonly #setup: Setup;
  readonly #graded: Map<string, SubmissionResult>;
  /** The decisions that each student's attempt and file were chosen under. */
  readonly #chosenUnder: Map<string, string>;
  readonly #steps: Step[] = [];
  #rows: ReadonlyMap<string, readonly Override[]> = new Map();
  #result: Result;

  constructor(setup: Setup) {
    const { result } = setup;
    this.#setup = setup;
    this.#result = result;
    this.scheme = schemeOfResult(result);
    this.#graded = new Map(result.submissions.map((one) => [one.id, undecided(one)]));
    this.#chosenUnder = new Map(
      result.submissions.map(({ id, chosenFile, lateness, rubric = [] }) => [
        id,
        this.#choiceKey(
          id,
          chosenFile?.path,
          lateness?.override && lateness.percent,
          rubric.map(({ points }) => points),
        ),
      ]),
    );
  }

  get result(): Result {
    return this.#result;
  }

  rowsOf(student: string): readonly Override[] {
    return this.#rows.get(student) ?? [];
  }

  /** Takes up the file as it stands. */
  async load(): Promise<void> {
    const { overrides, warn } = this.#setup;
    await this.#publish(this.#read(currentTable(overrides), warn), readSeen(seenPathOf(overrides)));
  }

  /** A decision replaces a student's earlier one on the same thing. Comments add up. */
  decide(students: readonly string[], decision: Omit<NewRow, "student">, change: Change): Promise<void> {
    const { check, reason } = decision;
    const covered = new Set(students);
    const isReplaced = (one: Override): boolean =>
      covered.has(one.student) && subjectOf(one) === check && (check !== "comment" || one.reason === reason);
    return this.#edit(
      isReplaced,
      [...covered].map((student) => ({ student, ...decision })),
      change,
    );
  }

  remove(check: string, reason: string | undefined, change: Change): Promise<void> {
    const isGone = (one: Override): boolean =>
      one.student === change.student && subjectOf(one) === check && (reason === undefined || one.reason === reason);
    return this.#edit(isGone, [], change);
  }

  async undo(): Promise<Change> {
    const { overrides } = this.#setup;
    const step = this.#steps.at(-1);
    if (!step) throw new UserError(say.nothingToUndo);
    if (!currentTable(overrides).bytes.equals(step.after)) throw new UserError(say.changedByHand);
    const rows = this.#read(readOverridesTable(overrides, step.before));
    this.#save(step.before, step.seen);
    this.#steps.pop();
    await this.#publish(rows, step.seen);
    return step;
  }

  async #edit(isGone: (override: Override) => boolean, added: readonly NewRow[], change: Change): Promise<void> {
    const { overrides } = this.#setup;
    const table = currentTable(overrides);
    const old = this.#read(table);
    const after = edited(table, old, old.filter(isGone), added);
    const rows = this.#read(readOverridesTable(overrides, after));
    const before = readSeen(seenPathOf(overrides));
    const seen = { ...before };
    // A new row is about the work as it is now, even if the same words were once written about other work.
    for (const row of added.length > 0 ? rows.filter(isGone) : [])
      seen[rowKey(row)] = this.#graded.get(row.student)?.digest ?? "";
    // What no gradebook could take is refused before it is saved.
    this.#apply(rows, seen);
    this.#save(after, seen);
    this.#steps.push({ ...change, before: table.bytes, after, seen: before });
    await this.#publish(rows, seen);
  }

  #read(table: Table, warn: Warn = () => {}): Override[] {
    return overridesIn(table, [...this.#graded.values()], this.scheme, warn);
  }

  #save(bytes: Buffer, seen: Seen): void {
    const { overrides, warn } = this.#setup;
    writeSeen(seenPathOf(overrides), seen, warn);
    writeFileAtomic.sync(overrides, bytes);
  }

  #apply(rows: readonly Override[], seen: Seen): Exported {
    const byStudent = groupBy(rows, ({ student }) => student);
    const submissions = [...this.#graded.values()].map((one) =>
      decided(one, asSeen(byStudent.get(one.id) ?? [], one, seen), this.scheme),
    );
    return exported({ ...this.#setup.result, submissions }, this.#setup.exporters);
  }

  async #publish(rows: readonly Override[], seen: Seen): Promise<void> {
    this.#rows = groupBy(rows, ({ student }) => student);
    const trouble = await this.#regradeWhereNeeded(seen).catch((error: unknown) => error);
    const set = this.#apply(rows, seen);
    this.#result = set.result;
    try {
      this.#setup.follower?.follow(set);
      if (trouble) throw trouble;
    } catch (error) {
      throw new UserError(say.savedOnly(messageOf(error)));
    }
  }

  async #regradeWhereNeeded(seen: Seen): Promise<void> {
    const { regrader, overrides } = this.#setup;
    const keys = [...this.#graded.keys()].map((id) => {
      const rows = this.rowsOf(id);
      const marks = rows.filter((one) => "rubric" in one);
      const points = this.scheme.rubric.map((item) => marks.find(({ rubric }) => rubric === item.id)?.points ?? null);
      const [file, late] = [rows.find((one) => "file" in one)?.file, rows.find((one) => "late" in one)?.late];
      return [id, this.#choiceKey(id, file, late, points)] as const;
    });
    const changed = new Map(keys.filter(([id, key]) => key !== this.#chosenUnder.get(id)));
    if (!regrader || changed.size === 0) return;
    const decisions = { path: overrides, byStudent: this.#rows, seen };
    for (const submission of await regrader.regrade(new Set(changed.keys()), decisions)) {
      this.#graded.set(submission.id, undecided(submission));
      this.#chosenUnder.set(submission.id, changed.get(submission.id) ?? "");
    }
  }

  #choiceKey(id: string, file: string | undefined, late: number | undefined, rubric: (number | null)[]): string {
    return JSON.stringify([file, this.#setup.regrader?.hasSeveralAttempts(id) && [late, rubric]]);
  }
}
