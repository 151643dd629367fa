// Compares the words of a game with those of a transcript.
import { type CheckContext, diffTranscript, type Turn } from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import { hasWords, linesOf, promptOf, shapesOf } from "../lexicon/phrases.ts";
import { groupsOf } from "../name/answers.ts";
import type { Observed } from "../observe/observe.ts";
import type { Round } from "../observe/rounds.ts";
import { isQuestion } from "../reach/choices.ts";
import type { Route } from "../reach/route.ts";
import { type Exhibit, type Finding, fault, holds } from "./findings.ts";
import { placeholderIn } from "./slips.ts";

/** A round as a transcript divides it: all before the first guess, then each reply. An offer to play again is left out. */
export function turnsOf(route: Route, { game, attempts }: Round): Turn[] {
  const asked = linesOf(game.session.turns[game.offerTurn ?? -1]?.output ?? "").findLast(hasWords);
  const offer = asked && isQuestion(route.lexicon, asked) ? asked : undefined;
  const replies = attempts.map(({ reply, goesOn }) => {
    const end = offer && !goesOn ? reply.indexOf(offer) : -1;
    return end > 0 ? `${reply.slice(0, end).trimEnd()}\n` : reply;
  });
  return [game.opening.join("\n"), ...replies].map((output, at) =>
    at < attempts.length || game.wantsGuess ? { output, input: "" } : { output },
  );
}

/** Splits an ending where its report starts: at a ruled line, or at the first line that wins and losses share. */
export function splitAtReport({ route, home }: Observed, ending: string): { answer: string; report: string } {
  const { ofWins, ofLosses } = groupsOf(route, home);
  const lines = ending.split("\n");
  const isShared = (line: string) => shapesOf(line).some((shape) => ofWins.has(shape) && ofLosses.has(shape));
  let start = lines.findIndex(
    (line, at) => at > lines.findIndex(hasWords) && (/^\s*(?:[^\p{L}\p{N}\s]\s?){5,}$/u.test(line) || isShared(line)),
  );
  if (start < 0) return { answer: ending, report: "" };
  while (start > 0 && !/[\p{L}\p{N}]/u.test(lines[start - 1] ?? "")) start--;
  return { answer: `${lines.slice(0, start).join("\n")}\n`, report: lines.slice(start).join("\n") };
}

interface Comparison {
  expected: readonly Turn[];
  printed: readonly Turn[];
  exhibit: Exhibit;
  /** Under `--strict`, the extra lines that are another check's business. */
  excuses?(line: string, turn: number): boolean;
}

export function compareWording(
  route: Route,
  { strict }: CheckContext,
  { expected, printed, exhibit, excuses }: Comparison,
): Finding {
  const difference = diffTranscript(expected, printed, { strict, excuses });
  if (!difference) return holds;
  const { message, kind, turn } = difference;
  const usual = kind === "extra" ? "extra-text" : kind === "spacing" ? "spacing-differs" : "wording-differs";
  const finding = fault(route, exhibit, message, placeholderIn(difference.printed ?? "") ?? diagnoses[usual]);
  // A prompt is the last line before the input, so no banner above it can have been meant as one.
  const isPrompt = /^[^\n]+$/.test(expected[turn]?.output ?? "");
  const isBanner =
    kind === "different" && isPrompt && promptOf(difference.printed ?? "") !== promptOf(printed[turn]?.output ?? "");
  const missing = isBanner ? diffTranscript([{ output: difference.expected ?? "" }], [], { strict: false }) : undefined;
  return {
    ...finding,
    message: missing?.message ?? message,
    expected: difference.expected,
    printed: missing ? undefined : difference.printed,
  };
}

/** Whether the line is one that another phase's transcripts ask for, whatever its numbers. */
export function isAnotherPhasesLine({ transcripts }: CheckContext, phase: string, line: string): boolean {
  const others = Object.entries(transcripts).flatMap(([id, files]) => (id === phase ? [] : Object.values(files)));
  const lines = others.flatMap(({ turns }) => turns.flatMap(({ output }) => output.split("\n")));
  const withAnyNumbers = (each: string) => each.replace(/(?<![{\d])\d+(?![}\d])/g, "{{$&}}");
  return lines.some(
    (each) =>
      hasWords(each.replace(/\{\{.*?\}\}/g, "")) &&
      !diffTranscript([{ output: withAnyNumbers(each) }], [{ output: line }], { strict: false }),
  );
}
