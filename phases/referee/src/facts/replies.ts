// Reads the verdict in a game's reply, by its words or by its likeness to the program's other replies.

import { type Game, replyOf } from "../game/game.ts";
import { claimsWin, praises } from "../words/claims.ts";
import { outrightSidesIn, type Side, sidesIn, withoutOtherComparisons } from "../words/direction.ts";
import { lastLineOf, normalise, shapeOf } from "../words/text.ts";
import type { Voice } from "./voice.ts";

/** A program's games with one low and one high guess, which it answers differently. */
export type Contrast = Readonly<Record<Side, Game>>;

/** The reply less the prompt that follows it. */
export function answerOf(game: Game, round: number): string {
  const reply = replyOf(game, round);
  const prompt = lastLineOf(game.prompt);
  if (prompt === "") return reply;
  if (shapeOf(lastLineOf(reply)) !== shapeOf(prompt))
    return reply.endsWith(prompt) ? reply.slice(0, -prompt.length) : reply;
  const answer = reply.slice(0, reply.lastIndexOf(lastLineOf(reply)));
  const startsWithBlankLine = /(?:^|\n)\n$/.test(game.prompt.slice(0, game.prompt.lastIndexOf(prompt)));
  return startsWithBlankLine ? answer.replace(/\n\n$/, "\n") : answer;
}

/** The verdicts that a reply gives in words we know: `low`, `high`, `correct`, several joined by `+`, or none. */
export function labelOf(game: Game, round: number): string {
  const answer = answerOf(game, round);
  if (claimsWin(answer)) return [...outrightSidesIn(answer), "correct"].join("+");
  const guess = Number(game.rounds.at(round)?.guess);
  const all = sidesIn(answer);
  const sides = all.length > 1 ? sidesIn(withoutOtherComparisons(answer, guess)) : all;
  return sides.length === 0 && praises(answer) ? "correct" : sides.join("+");
}

/** Which side the program holds a guess to be on, whichever way round its words are. */
export function sideOf({ contrast }: Voice, game: Game, round: number): Side | undefined {
  if (!contrast || !game.rounds.at(round)) return undefined;
  const label = labelOf(game, round);
  const known = { low: labelOf(contrast.low, 0), high: labelOf(contrast.high, 0) };
  if (label !== "") return (["low", "high"] as const).find((side) => known[side] === label);
  const side = sideByWording(replyOf(game, round), contrast);
  return side && known[side] === "" ? side : undefined;
}

/** The side, or `correct`, whatever the words. Undefined where the reply gives neither. */
export function verdictOf(voice: Voice, game: Game, round: number): Side | "correct" | undefined {
  return sideOf(voice, game, round) ?? (labelOf(game, round).includes("correct") ? "correct" : undefined);
}

export function sideByWording(reply: string, contrast: Contrast): Side | undefined {
  const [low, high] = [replyOf(contrast.low), replyOf(contrast.high)];
  if (shapeOf(reply) === shapeOf(low)) return "low";
  if (shapeOf(reply) === shapeOf(high)) return "high";
  const words = wordsOf(reply);
  const share = (own: string, other: string): number => {
    const telling = [...wordsOf(own)].filter((word) => !wordsOf(other).has(word));
    return telling.filter((word) => words.has(word)).length / Math.max(telling.length, 1);
  };
  const [lowShare, highShare] = [share(low, high), share(high, low)];
  if (Math.max(lowShare, highShare) < 0.5 || lowShare === highShare) return undefined;
  return lowShare > highShare ? "low" : "high";
}

/** Scripts without spaces, and symbols such as arrows, count a character at a time. */
function wordsOf(text: string): Set<string> {
  return new Set(normalise(text).match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]|\p{L}+|[\p{S}^v+-]/gu));
}
