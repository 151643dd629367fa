import { harmfulWarnings, type Warning } from "../explain/warnings.ts";
import { withProgram } from "../program/open.ts";
import { ownFiles } from "../program/submission.ts";
import { firstFailure, passed } from "../result/summary.ts";
import type { CheckResult, Problem, SourceLine, SubmissionResult } from "../result/types.ts";
import { render } from "../text/catalogue.ts";
import { traceGame } from "../trace/trace.ts";
import type { Proven } from "./proof.ts";
import { crashLine, lastLineRun, linesWithWords, printingLine } from "./provenance.ts";
import { searchForRepair } from "./repair.ts";
import { searchForFix } from "./search.ts";
import type { Graded, GradedProgram } from "./types.ts";

export interface Finding {
  /** The id of the check to look into. By default the first failure, unless all that is required passes. */
  check?: string;
  /** Asked between games. Once it is true, the answer is not wanted. */
  isStale?(): boolean;
}

/** The result with the lines at fault and a proven fix, where there are any. No mark changes, and it never throws. */
export async function findLines(
  graded: Graded,
  { check, isStale = () => false }: Finding = {},
): Promise<SubmissionResult> {
  const { result, program } = graded;
  const checks = result.phases.flatMap((phase) => phase.checks);
  const target = check
    ? checks.find(({ id }) => id === check)
    : passed(result)
      ? undefined
      : firstFailure(result)?.check;
  try {
    if (program && result.problem && result.status === "build-failed") {
      return { ...result, problem: await inBuild(graded, program, result.problem, isStale) };
    }
    return program && target?.status === "fail" && !target.hidden
      ? await inGames(graded, program, target, isStale)
      : result;
  } catch {
    // The marks stand without a line, so trouble with a scratch copy must not cost them.
    return result;
  }
}

async function inBuild(
  graded: Graded,
  program: GradedProgram,
  problem: Problem,
  isStale: () => boolean,
): Promise<Problem> {
  const found = await searchForRepair(graded, program, problem, isStale);
  if (!found) return problem;
  const { edit, fix } = found;
  // What is missing at the top of a file is missed where it is needed.
  const keepsLine = edit.kind === "import" && problem.line !== undefined;
  return { ...problem, ...(keepsLine ? {} : { file: edit.file, line: edit.line }), fix };
}

async function inGames(
  graded: Graded,
  program: GradedProgram,
  target: CheckResult,
  isStale: () => boolean,
): Promise<SubmissionResult> {
  const { result, evidence } = graded;
  const { language, source, options } = program;
  const isOwn = ({ file }: SourceLine): boolean => ownFiles(source).some(({ path }) => path === file);
  const warningsIn = (output = ""): Warning[] => harmfulWarnings(output, language.errors).filter(isOwn);
  const crashOf = ({ id }: CheckResult): SourceLine | undefined => crashLine(evidence.get(id), program);
  const suspects = [...warningsIn(program.warnings), crashOf(target) ?? [], linesWithWords(target, program)].flat();
  const found = await searchForFix(graded, program, { target, suspects, isStale });
  if (isStale()) return result;

  const game = evidence.get(target.id);
  const warnings = warningsIn(program.warnings ?? (found ? "" : await slowWarnings(program)));
  const hasUnplacedCrash = game?.session.ending.kind === "crashed" && !crashOf(target);
  const needsTrace = hasUnplacedCrash || (!found && (target.printed !== undefined || warnings.length > 0));
  const trace = game && needsTrace ? await traceGame(program, game) : undefined;
  const warning = found
    ? warnings.find((each) => isMendedBy(found, each, program))
    : warnings.find(({ file, line }) => trace?.steps.some((step) => step.file === file && step.line === line));
  const printer = target.kind === "wording" ? printingLine(trace, target, program) : undefined;

  const explained = (check: CheckResult): CheckResult => {
    if (check.status !== "fail" || check.hidden) return check;
    const isMended = found?.fix.mends.includes(check.id) ?? false;
    const isSame = found
      ? isMended
      : check === target || (game !== undefined && evidence.get(check.id) === game && check.kind === target.kind);
    const crash = crashOf(check) ?? (evidence.get(check.id) === game ? lastLineRun(trace) : undefined);
    const places = isSame ? [found?.edit, warning, crash, printer] : [crash];
    const lines = places.flatMap((place) => (place ? [{ file: place.file, line: place.line }] : []));
    const unique = lines.filter(
      (one, at) => at === lines.findIndex(({ file, line }) => file === one.file && line === one.line),
    );
    const located = {
      ...check,
      ...(unique.length > 0 && { lines: unique }),
      ...(crash && { crashedAt: { file: crash.file, line: crash.line } }),
      ...(isMended && { fix: found?.fix }),
    };
    if (!isSame || !warning) return located;
    // A cause that was inferred from the game gives way to the compiler's, which saw the code.
    const { diagnosis, cause, next, ...rest } = located;
    return {
      ...rest,
      diagnosis: "compiler-warning",
      cause: render(warning.meaning, options.locale),
      toolOutput: warning.text,
      explanation: undefined,
    };
  };
  return { ...result, phases: result.phases.map((phase) => ({ ...phase, checks: phase.checks.map(explained) })) };
}

/** A warning explains a failure if the edit that mends the one ends the other. */
function isMendedBy({ copy, edit }: Proven, warning: Warning, { language }: GradedProgram): boolean {
  const left = copy.program?.warnings;
  if (left === undefined) return warning.file === edit.file && warning.line === edit.line;
  const gist = ({ text }: Warning): string => text.split("\n")[0]?.replace(/\d+/g, "") ?? "";
  return !harmfulWarnings(left, language.errors).some((each) => gist(each) === gist(warning));
}

function slowWarnings({ source, options }: GradedProgram): Promise<string> {
  return withProgram(source, {}, options, (program) => program.warnings());
}
