import type { Session } from "../dialogue/types.ts";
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

const say = phrases("checks", { blocked: (by: string) => `This cannot be seen yet. Fix ${by} first.` });

const TURN_CHARACTERS = 4000;

export function checkResult(check: Check, outcome: Outcome, setting: Setting): CheckResult {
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
    game: recordOf(evidence.session),
    ...(evidence.replay && replayOf("play", evidence.replay, setting)),
  };
}

function recordOf({ turns, ending }: Session): GameRecord {
  const shorten = (output: string) =>
    output.length > TURN_CHARACTERS
      ? `${output.slice(0, TURN_CHARACTERS / 2)}\n[…]\n${output.slice(-TURN_CHARACTERS / 2)}`
      : output;
  return { turns: turns.map((turn) => ({ ...turn, output: shorten(turn.output) })), ending: ending.kind };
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
