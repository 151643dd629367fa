import { odds } from "../edits/edit.ts";
import { editsOf } from "../edits/index.ts";
import { numbersIn } from "../edits/values.ts";
import type { CheckResult, SourceLine, SubmissionResult } from "../result/types.ts";
import type { Edit } from "../syntax/types.ts";
import { Copies } from "./copies.ts";
import { examplesOn } from "./examples.ts";
import { checksIn, failuresOf, isBegun, isComplete, type Proven, proven, settles } from "./proof.ts";
import { codeOfProgram, withEdit } from "./sources.ts";
import { isChanged, RULED_OUT, shapesOf, type Trial, trialsAfter, trialsFor } from "./trials.ts";
import type { Graded, GradedProgram } from "./types.ts";

export interface Search {
  /** The check to mend. */
  target: CheckResult;
  /** Lines that a crash or a warning names, or that hold the words at fault. */
  suspects: readonly SourceLine[];
  isStale(): boolean;
}

interface Candidate {
  edit: Edit;
  /** Starts at the edit's odds, and only falls. */
  hope: number;
  trialsDone: number;
  hasChangedAGame: boolean;
  /** Kinds of line that the program printed in the trials so far, and those that the copy did. */
  shapes: { before: Set<string>; after: Set<string> };
}

/** Counts, never time, so that every machine gives the same answer. Work that is not begun is seldom one edit away. */
const budgets = {
  begun: { games: 1000, grades: 8, leastHope: -3 },
  notBegun: { games: 300, grades: 3, leastHope: odds.possible },
};
const GRADES_FOR_A_BETTER_FIX = 2;

/** Always gives the next game, or else a grading, to the edit that is likeliest on all that has been seen so far. */
export async function searchForFix(
  graded: Graded,
  program: GradedProgram,
  search: Search,
): Promise<Proven | undefined> {
  const { result } = graded;
  const { target, suspects, isStale } = search;
  const failures = [target, ...failuresOf(result).filter((check) => check !== target)];
  const codes = await codeOfProgram(program);
  const queue = codes
    .flatMap((code) => editsOf(code, cluesIn(result, failures)))
    .map((edit) => candidateOf(edit, suspects))
    .toSorted((a, b) => b.hope - a.hope);
  const learned: Trial[] = [];
  const left = { ...budgets[isBegun(result, target) ? "begun" : "notBegun"] };
  const copies = new Copies(
    program,
    codes,
    queue.filter(({ hope }) => hope >= left.leastHope).map(({ edit }) => edit),
  );
  let best: Proven | undefined;
  try {
    const trials = trialsFor(graded, failures, await examplesOn(copies, program, graded, target));
    while (left.grades > 0 && !isStale()) {
      const ready = left.games > 0 ? queue : queue.filter(({ trialsDone }) => trialsDone >= trials.length);
      const next = ready.reduce<Candidate | undefined>(
        (one, other) => (one && one.hope >= other.hope ? one : other),
        undefined,
      );
      if (!next || next.hope < left.leastHope) break;
      const trial = left.games > 0 ? [...trials, ...learned][next.trialsDone] : undefined;
      if (trial) {
        left.games--;
        await tryOut(next, trial, copies, trials);
        continue;
      }
      left.grades--;
      const copy = await program.gradeCopy(withEdit(program.source, next.edit));
      const found = proven(result, next.edit, copy);
      if (found && settles(found, result, target) && found.fix.score > (best?.fix.score ?? 0)) {
        if (isComplete(found, failures)) return found;
        if (!best)
          Object.assign(left, { grades: Math.min(left.grades, GRADES_FOR_A_BETTER_FIX), leastHope: next.hope - 2 });
        best = found;
      } else learned.push(...trialsAfter(copy, failuresOf(copy.result)));
      next.hope = -RULED_OUT;
      if (!found) doubtTheLike(next.edit, queue);
    }
    return best;
  } finally {
    await copies.close();
  }
}

/** Gradings are few, so they are spread: an edit that did not help counts against its line, and against its kind. */
function doubtTheLike({ file, line, kind }: Edit, queue: readonly Candidate[]): void {
  for (const each of queue)
    each.hope -=
      0.75 * Number(each.edit.file === file && each.edit.line === line) + 0.5 * Number(each.edit.kind === kind);
}

function candidateOf(edit: Edit, suspects: readonly SourceLine[]): Candidate {
  const isSuspect = suspects.some(({ file, line }) => file === edit.file && line === edit.line);
  const shapes = { before: new Set<string>(), after: new Set<string>() };
  return { edit, hope: edit.odds + (isSuspect ? 2 : 0), trialsDone: 0, hasChangedAGame: false, shapes };
}

async function tryOut(candidate: Candidate, trial: Trial, copies: Copies, trials: readonly Trial[]): Promise<void> {
  const { edit, shapes } = candidate;
  candidate.trialsDone++;
  const isOwn = trials.includes(trial);
  if (trial.isNeeded || !copies.isCostly(trial.game)) {
    const replayed = await copies.play(edit, trial.game, isOwn);
    // One that has played before has only run out of builds.
    candidate.hope -= replayed ? trial.doubt(replayed) : candidate.trialsDone === 1 ? RULED_OUT : 0;
    if (replayed && isOwn) {
      candidate.hasChangedAGame ||= isChanged(replayed);
      for (const shape of shapesOf(replayed.unedited)) shapes.before.add(shape);
      for (const shape of shapesOf(replayed.session)) shapes.after.add(shape);
    }
  }
  if (trial !== trials.at(-1)) return;
  const isSilenced = [...shapes.before].some((shape) => !shapes.after.has(shape));
  const rewords = ["wording", "template", "format"].includes(edit.kind);
  candidate.hope -= (isSilenced && !rewords ? 1.5 : 0) + (candidate.hasChangedAGame ? 0 : 2);
}

function cluesIn(result: SubmissionResult, failures: readonly CheckResult[]): Parameters<typeof editsOf>[1] {
  const shown = failures.filter(({ hidden }) => !hidden);
  const stated = [...checksIn(result).map(({ title }) => title), ...shown.map(({ expected }) => expected ?? "")];
  return {
    numbers: [...new Set(stated.flatMap(numbersIn))],
    misprints: shown.flatMap(({ expected, printed }) => (expected ? [{ expected, printed }] : [])),
    surplus: shown.flatMap(({ expected = "", printed }) => (printed && !/\p{L}/u.test(expected) ? printed : [])),
  };
}
