import { isDeepStrictEqual } from "node:util";
import type { Move, Turn } from "@hilo/grader";
import { claimsLoss, claimsWin, tellsTheNumber } from "../words/claims.ts";
import { sidesIn } from "../words/direction.ts";
import { type Question, readQuestion } from "../words/questions.ts";
import { lastLineOf, shapeOf } from "../words/text.ts";
import type { YesNo } from "../words/yes-no.ts";
import { replyTo } from "./reply-to.ts";
import { answersOffer, drawOf, type Step, type World } from "./world.ts";

/** What a typed line was meant as. `opening` answers come before a round's first guess; `aside` ones after a guess. */
export type Answer =
  { role: "opening" | "aside"; question: Question } | { role: "guess"; step: Step } | { role: "again" | "leave" };

type Bound = "lowest" | "highest";

/** How to get through the questions before the first guess, where their words do not tell. */
export interface Opening {
  /** How many there are. */
  count?: number;
  /** What those in unknown words ask for, in order. Any others are answered as if they asked for a level. */
  unknowns?: readonly Bound[];
  /** Whether yes and no are typed in capitals. */
  capitals?: boolean;
}

const MOST_QUESTIONS_IN_A_ROW = 8;
const stop: Move = { kind: "stop" };

/** "Yes" if the offer spells it so, and otherwise in capitals. */
function asShown(key: string, offer: string): string {
  const shown = offer.match(/\p{L}+/gu)?.findLast((word) => word.toLowerCase() === key && word !== key);
  return shown ?? key.toUpperCase();
}

/** Plays a list of guesses as a person would, answering whatever else the program asks on the way. */
export class GuessingPlayer {
  /** One for each line typed, in order. */
  readonly answers: Answer[] = [];
  /** Whether the game was left at a prompt for a guess. */
  ranOutOfGuesses = false;
  readonly #world: World;
  readonly #steps: Step[];
  readonly #opening: Opening;
  readonly #unknowns: Bound[];
  #isOpening = true;
  #questionsInARow = 0;
  #guessCount = 0;
  #sinceGuess = "";
  /** The shape of the line at which the first guess was typed. */
  #guessPrompt = "";

  constructor(world: World, steps: readonly Step[], opening: Opening = {}) {
    this.#world = world;
    this.#steps = [...(world.before ?? []), ...steps];
    this.#opening = opening;
    this.#unknowns = [...(opening.unknowns ?? [])];
  }

  readonly move = (turns: readonly Turn[]): Move => {
    const output = turns.at(-1)?.output ?? "";
    this.#sinceGuess += output;
    if (this.#questionsInARow++ >= MOST_QUESTIONS_IN_A_ROW) return stop;
    if (output === "" && this.#wasAskedForKey(turns)) return this.#type(this.answers.at(-1) as Answer, "x");
    const question = readQuestion(output);
    const move = this.#isOpening ? this.#beforeGuess(question) : this.#afterGuess(question, lastLineOf(output));
    if (!move && this.#guessCount === 0) this.#guessPrompt = shapeOf(lastLineOf(output));
    return move ?? this.#nextStep();
  };

  /** `scanf(" %c")` waits on after a bare Enter, and a person would then press a letter. */
  #wasAskedForKey(turns: readonly Turn[]): boolean {
    const before = turns.at(-2);
    return before?.input === "" && /\bkey\b/i.test(lastLineOf(before.output));
  }

  /** Undefined if it is time for the first guess. */
  #beforeGuess(asked: Question): Move | undefined {
    const { count } = this.#opening;
    const isKnown = asked.kind !== "guess" && asked.kind !== "unknown";
    const isCounted = this.#guessCount === 0 && count !== undefined;
    if (isCounted ? this.answers.length >= count : !isKnown) return undefined;
    const kind = isKnown ? undefined : this.#unknowns.shift();
    return this.#answer("opening", kind ? { kind } : asked);
  }

  /** Undefined if it is time for the next guess. */
  #afterGuess(question: Question, line: string): Move | undefined {
    const isDecided = claimsWin(this.#sinceGuess) || claimsLoss(this.#sinceGuess);
    const isOver = isDecided || tellsTheNumber(this.#sinceGuess) || sidesIn(this.#sinceGuess).length === 0;
    const hasLeft = this.answers.at(-1)?.role === "leave";
    const isGuessPrompt = shapeOf(line) === this.#guessPrompt;
    if (isGuessPrompt && hasLeft) return stop;
    // "Do you know my number?" reads like another question, but the first guess was its answer.
    if (isGuessPrompt && readQuestion(line).kind === question.kind && question.kind !== "level") return undefined;
    switch (question.kind) {
      case "pause":
      case "name":
        return this.#answer("aside", question);
      case "yes-no":
        return this.#isPartOfRound(question, isOver)
          ? this.#answer("aside", question)
          : this.#answerOffer(question.yes, question.no);
      case "menu":
        return this.#answerOffer(question.play, question.quit);
      case "level":
        if (isOver) return stop;
        if (!isGuessPrompt && this.#wasAsked(question, "opening")) return this.#answer("aside", question);
    }
    if (hasLeft) return stop;
    const isLooseOffer =
      isDecided && !isGuessPrompt && /\b(?:another number|again|one more|continue)\W*\?\W*$/i.test(line);
    return isLooseOffer ? this.#answerOffer("y", "n") : undefined;
  }

  /** "Again?" is about the next guess if it follows every guess, and about the next game if it is new. */
  #isPartOfRound(question: YesNo, isOver: boolean): boolean {
    if (question.isOptional) return true;
    if (question.offersNewGame || isOver) return false;
    return question.isAboutGoingOn || this.#guessCount === 1 || this.#wasAsked(question, "aside");
  }

  #wasAsked(question: Question, role: "opening" | "aside"): boolean {
    return this.answers.some((answer) => answer.role === role && isDeepStrictEqual(answer.question, question));
  }

  /** Guesses that were meant for the round that is over are dropped. */
  #answerOffer(yes: string, no: string): Move {
    const decision = this.#steps.findIndex(answersOffer);
    const [step] = this.#steps.splice(0, decision < 0 ? this.#steps.length : decision + 1).slice(-1);
    this.#isOpening = step === "y" || step === "Y";
    const key = this.#isOpening ? yes : no;
    const line = step === "Y" || step === "N" ? asShown(key, this.#sinceGuess) : this.#spell(key);
    return this.#type({ role: this.#isOpening ? "again" : "leave" }, line);
  }

  #nextStep(): Move {
    if (!this.#isOpening && answersOffer(this.#steps[0])) return this.#answerOffer("y", "n");
    const step = this.#steps.shift();
    this.ranOutOfGuesses = step === undefined;
    if (step === undefined) return stop;
    const { redraws = [] } = this.#world;
    const redraw = redraws[Math.min(this.#guessCount++, redraws.length - 1)];
    this.#isOpening = false;
    this.#questionsInARow = 0;
    this.#sinceGuess = "";
    this.answers.push({ role: "guess", step });
    return step === "end"
      ? { kind: "end-of-input" }
      : { kind: "line", line: String(step), draws: redraw ? drawOf(redraw) : undefined };
  }

  #type(answer: Answer, line: string): Move {
    this.answers.push(answer);
    return { kind: "line", line };
  }

  #answer(role: "opening" | "aside", question: Question): Move {
    const line = replyTo(question, this.#world);
    return this.#type({ role, question }, question.kind === "yes-no" ? this.#spell(line) : line);
  }

  #spell(key: string): string {
    return this.#opening.capitals ? key.toUpperCase() : key;
  }
}
