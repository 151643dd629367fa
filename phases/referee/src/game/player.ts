import type { Move, Turn } from "@hilo/grader";
import { claimsLoss, claimsWin } from "../words/claims.ts";
import { sidesIn } from "../words/direction.ts";
import { type Question, readQuestion } from "../words/questions.ts";
import { boundsOf, drawOf, type Step, USUAL_LEVEL, type World } from "./world.ts";

/** What a typed line was meant as. `opening` answers come before a round's first guess; `aside` ones after a guess. */
export type Answer =
  { role: "opening" | "aside"; question: Question } | { role: "guess"; step: Step } | { role: "again" | "leave" };

const MOST_QUESTIONS_IN_A_ROW = 8;
const stop: Move = { kind: "stop" };

/** Plays a list of guesses as a person would, answering whatever else the program asks on the way. */
export class GuessingPlayer {
  /** One for each line typed, in order. */
  readonly answers: Answer[] = [];
  /** Whether the game was left at a prompt for a guess. */
  ranOutOfGuesses = false;
  readonly #world: World;
  readonly #steps: Step[];
  readonly #questionCount: number | undefined;
  #isOpening = true;
  #questionsInARow = 0;
  #guessCount = 0;
  #sinceGuess = "";

  /** `questionCount` is how many questions come before the first guess, where their words do not tell. */
  constructor(world: World, steps: readonly Step[], questionCount?: number) {
    this.#world = world;
    this.#steps = [...(world.before ?? []), ...steps];
    this.#questionCount = questionCount;
  }

  readonly move = (turns: readonly Turn[]): Move => {
    const output = turns.at(-1)?.output ?? "";
    this.#sinceGuess += output;
    if (this.#questionsInARow++ >= MOST_QUESTIONS_IN_A_ROW) return stop;
    const question = readQuestion(output);
    if (this.#isOpening) {
      const isCounted = this.#guessCount === 0 && this.#questionCount !== undefined;
      const isKnown = question.kind !== "guess" && question.kind !== "unknown";
      if (isCounted ? this.answers.length < this.#questionCount : isKnown)
        return this.#type({ role: "opening", question }, this.#reply(question));
      return this.#nextStep();
    }
    return this.#afterGuess(question) ?? this.#nextStep();
  };

  #afterGuess(question: Question): Move | undefined {
    if (question.kind === "pause" || question.kind === "name")
      return this.#type({ role: "aside", question }, this.#reply(question));
    const isOver =
      claimsWin(this.#sinceGuess) || claimsLoss(this.#sinceGuess) || sidesIn(this.#sinceGuess).length === 0;
    if (question.kind === "yes-no") {
      const goesOn = question.isOptional || (!question.offersNewGame && !isOver);
      return goesOn
        ? this.#type({ role: "aside", question }, this.#reply(question))
        : this.#answerOffer(question.yes, question.no);
    }
    if (question.kind === "menu") return this.#answerOffer(question.play, question.quit);
    return (question.kind === "level" && isOver) || this.answers.at(-1)?.role === "leave" ? stop : undefined;
  }

  /** Guesses that were meant for the round that is over are dropped. */
  #answerOffer(yes: string, no: string): Move {
    const decision = this.#steps.findIndex((step) => step === "y" || step === "n");
    const [step] = this.#steps.splice(0, decision < 0 ? this.#steps.length : decision + 1).slice(-1);
    this.#isOpening = step === "y";
    return this.#isOpening ? this.#type({ role: "again" }, yes) : this.#type({ role: "leave" }, no);
  }

  #nextStep(): Move {
    if (!this.#isOpening && (this.#steps[0] === "y" || this.#steps[0] === "n")) return this.#answerOffer("y", "n");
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

  #reply(question: Question): string {
    const { level = USUAL_LEVEL } = this.#world;
    const [low, top] = boundsOf({ bounds: this.#world.bounds });
    switch (question.kind) {
      case "level":
        return question.answers[level - 1] ?? String(level);
      case "yes-no":
        return question.isOptional ? question.no : question.yes;
      case "menu":
        return question.play;
      case "name":
        return "Sam";
      case "pause":
        return "";
      case "lowest":
        return String(low);
      case "highest":
        return String(top);
      case "bounds":
        return `${low} ${top}`;
      case "attempts":
        return "7";
      default:
        // It will do as a level, a name or a key press alike.
        return String(level);
    }
  }
}
