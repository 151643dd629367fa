import { explain } from "../explain/explain.ts";
import type { Language } from "../program/language.ts";
import { firstLines } from "../program/problem.ts";
import { replayFields } from "../result/replay.ts";
import type { CheckResult, GameRecord, Replay } from "../result/types.ts";
import { render, type Text } from "../text/catalogue.ts";
import { phrases } from "../text/phrases.ts";
import type { GradeOptions } from "./grade-options.ts";
import type { Check, Evidence, Failure, Outcome } from "./types.ts";

interface Setting extends GradeOptions {
  language: Language;
  phaseNumber: number;
  location: string | undefined;
}

const say = phrases("checks", {
  blocked: (by: string) => `This cannot be seen yet. Fix ${by} first.`,
  hidden: "This check is hidden, so only its verdict is shown.",
});

const TURN_CHARACTERS = 4000;

export function checkResult(check: Check, outcome: Outcome, setting: Setting): CheckResult {
  const result = openResult(check, outcome, setting);
  if (!check.hidden) return result;
  // What is withheld lies apart, so that no report shows it unless it means to.
  const { id, title, kind, status, points, maxPoints, review, blockedBy, ...withheld } = result;
  const verdict = {
    id,
    title,
    kind,
    status,
    points,
    maxPoints,
    ...(review && { review }),
    ...(blockedBy && { blockedBy }),
  };
  const isTold = Object.keys(withheld).length > 0;
  return { ...verdict, hidden: true, ...(isTold && { message: render(say.hidden, setting.locale), withheld }) };
}

function openResult(check: Check, outcome: Outcome, setting: Setting): CheckResult {
  const words = (text: Text): string => render(text, setting.locale);
  const { status } = outcome;
  const points = status === "pass" || status === "skip" ? check.points : 0;
  const base = { id: check.id, title: words(check.title), kind: check.kind, status, points, maxPoints: check.points };
  switch (outcome.status) {
    case "pass":
      return outcome.review
        ? { ...base, review: true, message: words(outcome.review), ...shown(outcome.evidence, setting) }
        : base;
    case "skip":
      return { ...base, message: words(outcome.message), ...(outcome.review && { review: true }) };
    case "blocked":
      return { ...base, blockedBy: outcome.by, message: words(say.blocked(outcome.by)) };
    case "fail": {
      const { diagnosis, expected, printed } = outcome;
      const next = diagnosis?.next ?? check.hints?.[0];
      const toolOutput = toolOutputOf(outcome);
      const explanation = toolOutput && explain(toolOutput, setting.language.errors);
      return {
        ...base,
        message: words(outcome.message),
        ...(diagnosis && { diagnosis: diagnosis.id, cause: words(diagnosis.cause) }),
        ...(next && { next: words(next) }),
        ...(expected !== undefined && { expected }),
        ...(printed !== undefined && { printed }),
        ...(toolOutput && { toolOutput: firstLines(toolOutput) }),
        ...(explanation && { explanation: words(explanation) }),
        ...regrade(setting),
        ...shown(outcome.evidence, setting),
      };
    }
  }
}

function toolOutputOf({ toolOutput, evidence }: Failure): string | undefined {
  const session = evidence?.session;
  if (session?.ending.kind !== "crashed") return toolOutput;
  const signal = session.ending.reason.startsWith("SIG") ? session.ending.reason : "";
  return [toolOutput, session.errorOutput.trim(), signal].filter(Boolean).join("\n");
}

function shown(evidence: Evidence | undefined, setting: Setting): Partial<CheckResult> {
  if (!evidence) return {};
  return {
    game: recordOf(evidence),
    ...(evidence.replay && replayOf("play", evidence.replay, setting)),
  };
}

function recordOf({ session, shown }: Evidence): GameRecord {
  const shorten = (output: string) =>
    output.length > TURN_CHARACTERS
      ? `${output.slice(0, TURN_CHARACTERS / 2)}\n[…]\n${output.slice(-TURN_CHARACTERS / 2)}`
      : output;
  const turns = (shown ?? session.turns).map((turn) => ({ ...turn, output: shorten(turn.output) }));
  return { turns, ending: session.ending.kind, ...(shown && { isRun: true }) };
}

function regrade(setting: Setting): Partial<CheckResult> {
  const { phaseNumber, seed, strict } = setting;
  const flags = [...(seed === 1 ? [] : ["--seed", String(seed)]), ...(strict ? ["--strict"] : [])];
  return replayOf("grade", ["--phase", String(phaseNumber), ...flags], setting);
}

function replayOf(command: Replay["command"], args: readonly string[], setting: Setting): Partial<CheckResult> {
  const { launcher, location, courseArgument } = setting;
  return replayFields({ launcher, command, path: location, course: courseArgument, args: [...args] });
}
