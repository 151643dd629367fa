import { odds } from "../edits/edit.ts";
import { editsOf } from "../edits/index.ts";
import { numbersIn } from "../edits/values.ts";
import type { CheckResult, SourceLine, SubmissionResult } from "../result/types.ts";
import type { Edit } from "../syntax/types.ts";
import { Copies } from "./copies.ts";
import { type Example, examplesFor, phasesWritten } from "./examples.ts";
import { checksIn, type Proven, proven } from "./proof.ts";
import type { Game } from "./recording.ts";
import { codeOfProgram, withEdit } from "./sources.ts";
import { isChanged, RULED_OUT, shapesOf, type Trial, trialsAfter, trialsFor } from "./trials.ts";
import type { Graded, GradedProgram } from "./types.ts";

export interface Search {
  /** The check to mend. */
  target: CheckResult;
  /** Lines that a crash or a warning names. */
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
  begun: { games: 1200, grades: 10, leastHope: 0 },
  notBegun: { games: 200, grades: 3, leastHope: odds.possible },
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
    const trials = trialsFor(graded, failures, await examplesOn(copies, program, result, target));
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
        if (slipsIn(copy.result).every((check) => isAsBefore(check, failures))) return found;
        if (!best)
          Object.assign(left, { grades: Math.min(left.grades, GRADES_FOR_A_BETTER_FIX), leastHope: next.hope - 2 });
        best = found;
      } else learned.push(...trialsAfter(copy, failuresOf(copy.result)));
      next.hope = -RULED_OUT;
    }
    return best;
  } finally {
    await copies.close();
  }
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
  if (trial === trials[0] || !copies.isCostly(trial.game)) {
    const replayed = await copies.play(edit, trial.game, isOwn);
    candidate.hope -= replayed ? trial.doubt(replayed) : trial === trials[0] ? RULED_OUT : 0;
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

/** An edit that leaves begun work failing may only hide the slip, unless that work failed in the same way without it. */
function settles({ edit, fix, copy }: Proven, before: SubmissionResult, target: CheckResult): boolean {
  if (!fix.mends.includes(target.id)) return false;
  if (edit.odds >= odds.glaring - 1) return true;
  const phase = copy.result.phases.find(({ checks }) => checks.some(({ id }) => id === target.id));
  const reshapes = ["place", "extra", "missing"].includes(edit.kind) && edit.odds < odds.likely;
  const isApart = (check: CheckResult): boolean => {
    const earlier = failuresOf(before).find(({ id }) => id === check.id);
    const isInPhase = phase?.checks.includes(check);
    if (check.kind === "wording") return !(isInPhase && reshapes);
    return !isInPhase && earlier !== undefined && earlier.diagnosis === check.diagnosis;
  };
  return slipsIn(copy.result).every(isApart);
}

function failuresOf(result: SubmissionResult): CheckResult[] {
  return checksIn(result).filter(({ status, maxPoints }) => status === "fail" && maxPoints > 0);
}

/** The failures in work that has been begun. */
function slipsIn(result: SubmissionResult): CheckResult[] {
  return failuresOf(result).filter((check) => isBegun(result, check));
}

/** A student's own words stay wrong whatever else is mended. */
function isAsBefore({ id, kind, expected, printed }: CheckResult, failures: readonly CheckResult[]): boolean {
  return (
    kind === "wording" &&
    failures.some((each) => each.id === id && each.expected === expected && each.printed === printed)
  );
}

async function examplesOn(
  copies: Copies,
  program: GradedProgram,
  result: SubmissionResult,
  target: CheckResult,
): Promise<[Example, Game][]> {
  // A slip can block every later phase, so one is also taken as reached if its words are in the source.
  const written = phasesWritten(program);
  const last = result.phases.findLastIndex(
    ({ id, checks }) => written.includes(id) || checks.some((check) => check === target || isBegun(result, check)),
  );
  const reached = result.phases.slice(0, last + 1).map(({ id }) => id);
  const played: [Example, Game][] = [];
  for (const example of examplesFor(program, reached)) {
    const game = await copies.playUnedited(example);
    if (game) played.push([example, game]);
  }
  return played;
}

/** Whether anything passes from the check's phase on. A course of one phase is always begun. */
function isBegun({ phases }: SubmissionResult, check: CheckResult): boolean {
  const at = phases.findIndex(({ checks }) => checks.includes(check));
  const passes = ({ status, maxPoints }: CheckResult): boolean => status === "pass" && maxPoints > 0;
  return at === 0 || phases.slice(at).some(({ checks }) => checks.some(passes));
}

function cluesIn(result: SubmissionResult, failures: readonly CheckResult[]): Parameters<typeof editsOf>[1] {
  const shown = failures.filter(({ hidden }) => !hidden);
  const stated = [...checksIn(result).map(({ title }) => title), ...shown.map(({ expected }) => expected ?? "")];
  return {
    numbers: [...new Set(stated.flatMap(numbersIn))],
    misprints: shown.flatMap(({ expected, printed }) => (expected ? [{ expected, printed }] : [])),
  };
}
