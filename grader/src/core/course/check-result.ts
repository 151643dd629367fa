import type { Session } from "../dialogue/types.ts";
import { explain } from "../explain/explain.ts";
import type { Language } from "../program/language.ts";
import { firstLines } from "../program/problem.ts";
import type { CheckResult, GameRecord } from "../result/types.ts";
import { render, type Text } from "../text/catalogue.ts";
import { commandLine } from "../text/command-line.ts";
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
        replay: regradeCommand(setting),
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

function shown(evidence: Evidence | undefined, setting: Setting): Pick<CheckResult, "game" | "replay"> {
  if (!evidence) return {};
  return {
    game: recordOf(evidence.session),
    ...(evidence.replay && { replay: command("play", evidence.replay, setting) }),
  };
}

function recordOf({ turns, ending }: Session): GameRecord {
  const shorten = (output: string) =>
    output.length > TURN_CHARACTERS
      ? `${output.slice(0, TURN_CHARACTERS / 2)}\n[…]\n${output.slice(-TURN_CHARACTERS / 2)}`
      : output;
  return { turns: turns.map((turn) => ({ ...turn, output: shorten(turn.output) })), ending: ending.kind };
}

function regradeCommand(setting: Setting): string {
  const { phaseNumber, seed, strict } = setting;
  const flags = [...(seed === 1 ? [] : ["--seed", String(seed)]), ...(strict ? ["--strict"] : [])];
  return command("grade", ["--phase", String(phaseNumber), ...flags], setting);
}

function command(name: string, args: readonly string[], { launcher, location, courseArgument }: Setting): string {
  const path = location ? [location.startsWith("-") ? `./${location}` : location] : [];
  return `${launcher} ${commandLine([name, ...path, ...(courseArgument ? ["--course", courseArgument] : []), ...args])}`;
}
