// Compares the words of a game with those of a transcript.
import { type CheckContext, diffTranscript, fail, type Outcome, pass, type Transcript, type Turn } from "@hilo/grader";
import { type Performance, perform } from "../facts/performance.ts";
import type { Setup } from "../facts/setups.ts";
import { type Game, openingOf } from "../game/game.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { readQuestion } from "../words/questions.ts";
import { blockedByNoSecret, evidenceOf } from "./evidence.ts";
import { whyNoLongGame } from "./limit.ts";
import { placeholderIn } from "./slips.ts";

/** The end of a game without the offer of another, which every course allows. */
export function beforeOffer(game: Game, ending: string): string {
  const lines = ending.split("\n");
  const offer = game.declinedReplay ? lines.findIndex((line) => readQuestion(line).kind === "yes-no") : -1;
  return offer < 0 ? ending : `${lines.slice(0, offer).join("\n").trimEnd()}\n`;
}

/** A game as a transcript divides it: all before the first guess, then the reply to each guess. */
export function turnsOf(game: Game): Turn[] {
  const outputs = [openingOf(game), ...game.rounds.map(({ reply }) => beforeOffer(game, reply))];
  return outputs.map((output, at) => (at < game.rounds.length || game.wantsMore ? { output, input: "" } : { output }));
}

interface Comparison {
  expected: readonly Turn[];
  printed: readonly Turn[];
  game: Game;
  setup?: Setup;
  /** Under `--strict`, the extra lines that are another check's business. */
  excuses?(line: string, turn: number): boolean;
}

export function compareWording(
  { strict }: CheckContext,
  { expected, printed, game, setup, excuses }: Comparison,
): Outcome {
  const difference = diffTranscript(expected, printed, { strict, excuses });
  if (!difference) return pass();
  const { message, kind } = difference;
  const usual = kind === "extra" ? "extra-text" : kind === "spacing" ? "spacing-differs" : "wording-differs";
  const diagnosis = placeholderIn(difference.printed ?? "") ?? diagnoses[usual];
  return fail(message, {
    diagnosis,
    expected: difference.expected,
    printed: difference.printed,
    evidence: evidenceOf(game, setup?.secret),
  });
}

/** Whether the line is one that another phase's transcripts ask for, whatever its numbers. */
export function isAnotherPhasesLine({ transcripts }: CheckContext, phase: string, line: string): boolean {
  const others = Object.entries(transcripts).flatMap(([id, files]) => (id === phase ? [] : Object.values(files)));
  const lines = others.flatMap(({ turns }) => turns.flatMap(({ output }) => output.split("\n")));
  return lines
    .filter((each) => /\p{L}/u.test(each.replace(/\{\{.*?\}\}/g, "")))
    .some(
      (each) =>
        !diffTranscript([{ output: each.replace(/(?<![{\d])\d+(?![}\d])/g, "{{$&}}") }], [{ output: line }], {
          strict: false,
        }),
    );
}

/** A transcript's game of several guesses, or why the program cannot play one. */
export async function performLongGame(
  referee: Referee,
  transcript: Transcript,
  manner?: { detours: boolean },
): Promise<Performance | Outcome> {
  return (await whyNoLongGame(referee)) ?? (await perform(referee, transcript, manner)) ?? blockedByNoSecret(referee);
}
