import { blocked, type CheckContext, type Outcome, pass } from "@hilo/grader";
import {
  breakdownOf,
  brokeDown,
  compareWording,
  diagnoses,
  failIn,
  type Game,
  labelOf,
  lastLineOf,
  missesAwait,
  play,
  type Referee,
  replyOf,
  seen,
  transcriptOf,
  voiceOf,
} from "@hilo/referee";
import { causes, found } from "./findings.ts";

export async function readsOneLine(referee: Referee): Promise<Outcome> {
  const { sample, opening, contrast } = await voiceOf(referee);
  if (!waits(sample)) {
    const outcome = breakdownOf(sample) ?? failIn(sample, undefined, seen.neverReads, diagnoses["never-reads"]);
    return outcome.status === "fail" && missesAwait(referee)
      ? { ...outcome, diagnosis: causes["question-without-await"] }
      : outcome;
  }
  if (sample.session.events.some(({ kind }) => kind === "reads-past-line")) {
    const asTyped = await play(referee, sample.world, sample.steps, { lenient: false });
    return failIn(asTyped, undefined, found.waitsForSecondLine, causes["newline-in-scanf"]);
  }
  if (contrast || labelOf(sample, 0) !== "") return pass();
  // A program that breaks on some guesses only, or while comparing, has read them well enough.
  const others = await Promise.all([referee.rules.secret, 99].map((guess) => play(referee, sample.world, [guess])));
  const breakdown = others.every(brokeDown) ? breakdownOf(sample) : undefined;
  if (breakdown?.status === "fail" && !breakdown.diagnosis) {
    return lacksAmpersand(referee) ? { ...breakdown, diagnosis: causes["scanf-without-ampersand"] } : breakdown;
  }
  const isLeftOpen = sample.session.events.some(({ kind }) => kind === "input-left-open");
  const isSilent = (game: Game) => game.wantsMore && replyOf(game).trim() === "";
  if (opening.count !== undefined || isLeftOpen || ![sample, ...others].every(isSilent)) return pass();
  const closed = await play(referee, sample.world, [...sample.steps, "end"], { expectsRunaway: true });
  const answersAtTheEnd = replyOf(closed, 1).trim() !== "" && !brokeDown(closed);
  return answersAtTheEnd ? failIn(sample, undefined, found.waitsForSecondLine, causes["reads-all-input"]) : pass();
}

export async function promptsFirst(referee: Referee): Promise<Outcome> {
  const { sample } = await voiceOf(referee);
  if (!waits(sample)) return blocked(referee.rules.blockers.reads);
  const prompt = sample.rounds.length > 0 ? sample.prompt : sample.session.turns.at(-2)?.output;
  if (prompt?.trim()) return pass();
  const comesLate = /guess/i.test(lastLineOf(replyOf(sample))) && !sample.wantsMore;
  return failIn(sample, undefined, found.noPrompt, causes[comesLate ? "prompt-after-reading" : "no-prompt"]);
}

export async function promptIsExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  const { sample } = await voiceOf(referee);
  // The menu is phase 5's to mark.
  const others = sample.questions.filter(({ question }) => question.kind !== "level").map(({ output }) => output);
  const output = [...(context.strict || sample.rounds.length === 0 ? others : []), sample.prompt].join("\n");
  const expected = transcriptOf(context, "input", "prompt").turns.slice(0, 1);
  return compareWording(context, { expected, printed: [{ output, input: "" }], game: sample });
}

const waits = ({ session }: Game): boolean => session.turns.length > 1;

function lacksAmpersand({ program }: Referee): boolean {
  return program.code.some(({ text }) => /\bscanf(?:_s)?\s*\(\s*"[^"]*"\s*,\s*\w+\s*\)/.test(text));
}
