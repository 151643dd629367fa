// Plays a list of guesses as a person would, answering on the way whatever the route knows how to answer.
import type { Move, Turn } from "@hilo/grader";
import { promptOf, shapesOf } from "../lexicon/phrases.ts";
import { boundAnswer } from "./answers.ts";
import { typed } from "./reply.ts";
import type { Interruption, Route } from "./route.ts";
import { answersOffer, drawOf, type Setup, type Step } from "./setup.ts";

/** What a typed line was meant as. `opening` answers come before a round's first guess, and `aside` ones after a guess. */
export type Role = "opening" | "guess" | "aside" | "again" | "leave";

const MOST_QUESTIONS_IN_A_ROW = 12;
const stop: Move = { kind: "stop" };

/** What to type at the opening question in this place. */
export function openingLine({ questions, menu }: Route, { level, bounds }: Setup, at: number): string {
  const { line = "", gives } = questions[at] ?? {};
  if (at === menu?.at && level) return menu.keys[level - 1] ?? line;
  return gives && bounds ? boundAnswer(gives, bounds).line : line;
}

/** Which opening question this is. Two menus may end alike, so the one that shares the most lines is taken. */
export function openingPlace({ questions }: Route, output: string): number {
  const shared = questions.map((question) =>
    promptOf(question.output) === promptOf(output)
      ? shapesOf(output)
          .slice(-6)
          .filter((shape) => shapesOf(question.output).includes(shape)).length + 1
      : 0,
  );
  return shared.some(Boolean) ? shared.lastIndexOf(Math.max(...shared)) : -1;
}

export function askedBy({ prompts, prompt }: Route, output: string): "guess" | Interruption | undefined {
  const [asked, usual] = [promptOf(output), promptOf(prompt)];
  // A reply with no line end runs into the prompt.
  return prompts.get(asked) ?? (usual.length > 2 && asked.endsWith(usual) ? "guess" : undefined);
}

export class Player {
  /** One of each for every line typed. */
  readonly moves: Move[] = [];
  readonly roles: Role[] = [];
  /** Why it stopped, if the program was still waiting. */
  stoppedAt: "guess" | "question" | "unknown" | undefined;
  readonly #steps: Step[];
  #guesses = 0;
  #questionsInARow = 0;
  #state: "opening" | "playing" | "leaving" = "opening";
  readonly #declined = new Set<Interruption>();

  constructor(
    private readonly route: Route,
    private readonly setup: Setup,
    steps: readonly Step[],
  ) {
    this.#steps = [...(setup.before ?? []), ...steps];
  }

  readonly move = (turns: readonly Turn[]): Move => {
    const { route, setup, moves } = this;
    if (moves.length < route.questions.length) return this.#type("opening", openingLine(route, setup, moves.length));
    const output = turns.at(-1)?.output ?? "";
    const asked = moves.length === route.questions.length && !route.known ? "guess" : askedBy(route, output);
    if (asked === "guess") return this.#guess();
    if (!asked) return this.#stop("unknown");
    if (this.#questionsInARow++ > MOST_QUESTIONS_IN_A_ROW) return this.#stop("question");
    const at = openingPlace(route, output);
    const goOn = at < 0 ? asked.goOn : openingLine(route, setup, at);
    if (this.#state === "opening") return this.#type("opening", goOn);
    if (this.#state === "playing") {
      if (asked.isAside && !answersOffer(this.#steps[0])) return this.#type("aside", goOn);
      // Guesses that were meant for the round that is over are dropped.
      const decision = this.#steps.findIndex(answersOffer);
      const step = this.#steps.splice(0, decision < 0 ? this.#steps.length : decision + 1).at(-1);
      this.#state = /^y$/i.test(String(step)) ? "opening" : "leaving";
      if (this.#state === "opening") return this.#type("again", goOn);
    }
    if (this.#declined.has(asked)) return this.#stop("question");
    this.#declined.add(asked);
    return this.#type("leave", asked.leave);
  };

  #guess(): Move {
    // A program that asks nothing between rounds is not answered.
    while (answersOffer(this.#steps[0])) this.#steps.shift();
    const step = this.#steps.shift();
    if (step === undefined) return this.#stop("guess");
    const { redraws = [] } = this.setup;
    const redraw = redraws[Math.min(this.#guesses++, redraws.length - 1)] ?? this.route.laterDraw;
    this.#state = "playing";
    this.#questionsInARow = 0;
    this.#declined.clear();
    const draws = redraw ? drawOf(redraw) : undefined;
    return this.#make("guess", step === "end" ? { kind: "end-of-input" } : { kind: "line", line: String(step), draws });
  }

  #type(role: Role, line: string | undefined): Move {
    return line === undefined ? this.#stop("question") : this.#make(role, typed(line));
  }

  #make(role: Role, move: Move): Move {
    this.roles.push(role);
    this.moves.push(move);
    return move;
  }

  #stop(reason: Player["stoppedAt"]): Move {
    this.stoppedAt = reason;
    return stop;
  }
}
