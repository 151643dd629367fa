// Tries answers to the opening questions until play confirms that the game has been reached.
import { type Program, UserError } from "@hilo/grader";
import { seen } from "../feedback/seen.ts";
import { mentions } from "../lexicon/claims.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { hasWords, linesOf, promptOf, shapeOf } from "../lexicon/phrases.ts";
import { lineOf } from "../rules/lines.ts";
import type { Rules } from "../rules/types.ts";
import { type Answer, anyCount, boundAnswer, namesLevels, otherAnswers, suggestedAnswers } from "./answers.ts";
import { readChoices } from "./choices.ts";
import { type Confirmed, confirm, confirmSteered, type Moment } from "./confirm.ts";
import { drewIn, isBroken, type Reply, replyTo, runWith, typed } from "./reply.ts";
import { along, drawFor, isInside, type Level, spanOf, USUAL_LEVEL } from "./setup.ts";

export interface Question extends Answer {
  /** All that was printed since the last answer. */
  output: string;
}

export interface Opening {
  questions: readonly Question[];
  /** Absent if the game is unfinished or broken, so that no guess tells anything about a secret. */
  confirmed?: Confirmed;
}

const MOST_QUESTIONS = 8;
const MOST_ANSWERS_TRIED = 400;
/** The same prompt is worth another look after other answers, since a wrong one may have spoilt the game. */
const MOST_VISITS = 3;

export class Explorer {
  readonly #visits = new Map<string, number>();
  #answersTried = 0;

  constructor(
    readonly program: Program,
    readonly rules: Rules,
    readonly lexicon: Lexicon,
  ) {}

  /** Throws if a question of the student's own refuses every answer. */
  async open(): Promise<Opening> {
    const reached = await this.#explore([]);
    return reached ? this.#oneRound(await this.#improve(await this.#shorten(reached))) : this.#unfinished([]);
  }

  after(questions: readonly Answer[], expectsRunaway = false): Promise<Reply> {
    const setup = { draw: drawFor(this.rules.secret, this.rules.range) };
    const moves = questions.map(({ line }) => typed(line));
    return replyTo(this.program, setup, moves, expectsRunaway ? { expectsRunaway } : undefined);
  }

  moment(questions: readonly Question[], level?: Level): Moment {
    const hasMenu = questions.some((question) => namesLevels(this.lexicon, question.output));
    const span = spanOf(this.rules, { level: level ?? (hasMenu ? USUAL_LEVEL : undefined) });
    const moves = questions.map(({ line }) => typed(line));
    return {
      span,
      wanted: isInside(this.rules.secret + 1, span) ? this.rules.secret : along(span, 0.725),
      ask: (setup, guess) => replyTo(this.program, setup, [...moves, typed(String(guess))]),
      lexicon: this.lexicon,
    };
  }

  /** A question that is put again in other words still takes the options that it showed at first. */
  #answersAt(here: Reply): { suggested: Answer[]; all: Answer[] } {
    const { lexicon } = this;
    const choices = readChoices(lexicon, here.output);
    const suggested = suggestedAnswers(lexicon, here.output, choices);
    const all = [...suggested, ...otherAnswers(lexicon, this.rules, here.output, choices)];
    return { suggested, all: all.filter(({ line }, at) => all.findIndex((other) => other.line === line) === at) };
  }

  /** Each answer after which the program waits, and whether it then merely asks the same again. */
  async *#ways(
    questions: readonly Question[],
    here: Reply,
  ): AsyncGenerator<{ path: Question[]; next: Reply; isRefused: boolean }> {
    for (const [at, answer] of this.#answersAt(here).all.entries()) {
      if (this.#answersTried++ > MOST_ANSWERS_TRIED) return;
      const path = [...questions, { ...answer, output: here.output }];
      const next = await this.after(path, at > 0);
      const isUnread = next.output.trim() === "" && answer.line === "";
      yield {
        path,
        next,
        isRefused: next.ending === "waiting" && (isUnread || this.#asksTheSame(here, next)),
      };
    }
  }

  /** Two menus may both end in "Choice:", so their options are compared too. */
  #asksTheSame(here: Reply, next: Reply): boolean {
    const { lexicon } = this;
    const [before, after] = [here, next].map(({ output }) =>
      readChoices(lexicon, output)
        .lists.flat()
        .map(({ label }) => shapeOf(label)),
    );
    return promptOf(here.output) === promptOf(next.output) && (after ?? []).every((label) => before?.includes(label));
  }

  /** Such a question passes a number's other digits on to the questions after it, which can look like a game. */
  async #readsOneKey(questions: readonly Question[]): Promise<boolean> {
    const after = (...lines: string[]) => this.after([...questions, ...lines.map((line) => ({ line }))]);
    const [both, first] = [await after("11"), await after("1")];
    const isLonger =
      first.ending === "waiting" &&
      first.output !== "" &&
      both.output.startsWith(first.output) &&
      both.output !== first.output;
    return isLonger && both.output === first.output + (await after("1", "1")).output;
  }

  async #explore(questions: readonly Question[], isLeaf = false): Promise<Opening | undefined> {
    const here = await this.after(questions);
    const visits = (this.#visits.get(here.shape) ?? 0) + 1;
    if (here.ending !== "waiting" || visits > MOST_VISITS) return undefined;
    this.#visits.set(here.shape, visits);
    const moment = this.moment(questions);
    const takesNumbers = !(await this.#readsOneKey(questions));
    const steered = takesNumbers ? await confirmSteered(moment) : undefined;
    if (steered) return { questions, confirmed: steered };
    const isLikelyQuestion = !isLeaf && this.#answersAt(here).suggested.length > 0;
    const early = isLikelyQuestion || !takesNumbers ? undefined : await confirm(moment);
    if (early || isLeaf) return early && { questions, confirmed: early };
    let repeated: Question[] | undefined;
    for await (const { path, next, isRefused } of questions.length < MOST_QUESTIONS
      ? this.#ways(questions, here)
      : []) {
      if (isRefused && /^\d+$/.test(path.at(-1)?.line ?? "")) repeated ??= path;
      const reached = next.ending === "waiting" && !isRefused ? await this.#explore(path) : undefined;
      if (reached) return reached;
    }
    const late = isLikelyQuestion && takesNumbers ? await confirm(moment) : undefined;
    return late ? { questions, confirmed: late } : repeated && this.#explore(repeated, true);
  }

  /** Leaves out an answer that was turned down with a new prompt, or that only led to the rules and back. */
  async #shorten(opening: Opening): Promise<Opening> {
    const { questions } = opening;
    const goal = await this.after(questions);
    for (const [at, { output }] of questions.slice(0, -1).entries()) {
      const shorter = questions.toSpliced(at, 2, { ...(questions[at + 1] as Question), output });
      if ((await this.after(shorter, true)).shape !== goal.shape) continue;
      const moment = this.moment(shorter);
      const confirmed =
        (await confirmSteered(moment)) ?? (opening.confirmed?.isSteered ? undefined : await confirm(moment));
      if (confirmed) return this.#shorten({ questions: shorter, confirmed });
    }
    return opening;
  }

  /** The first answers that lead to a game may not lead to the course's: an unread question may be about the range. */
  async #improve(opening: Opening): Promise<Opening> {
    const { questions } = opening;
    const giving = (path: readonly Question[], at: number, gives: NonNullable<Answer["gives"]>) =>
      path.map((question, place) =>
        place === at ? { ...question, ...boundAnswer(gives, this.rules.range) } : question,
      );
    const others = questions.flatMap((question, at) => {
      const [options] = readChoices(this.lexicon, question.output).lists;
      if (options)
        return this.rules.levels ? [] : options.map(({ key }) => questions.with(at, { ...question, line: key }));
      return [
        giving(questions, at, "highest"),
        giving(giving(questions, at, "lowest"), at + 1, "highest"),
        giving(questions, at, "bounds"),
      ];
    });
    for (const path of opening.confirmed?.isSteered ? [] : others) {
      const isPlayable = (await this.after(path, true)).ending === "waiting";
      const confirmed = isPlayable ? await confirmSteered(this.moment(path)) : undefined;
      if (confirmed) return { questions: path, confirmed };
    }
    return opening;
  }

  /** A question that takes any count may be for rounds. It is, if an answer of 1 ends the program at a win and not at a miss. */
  async #oneRound(opening: Opening): Promise<Opening> {
    const { questions, confirmed } = opening;
    const at = questions.findIndex(({ line, gives }) => !gives && line === String(anyCount(this.rules)));
    if (!confirmed || at < 0) return opening;
    const path = questions.with(at, { ...(questions[at] as Question), line: "1" });
    const waitsAfter = async (answers: readonly Question[], guess: number) =>
      (await this.moment(answers).ask(confirmed.setup, guess)).ending === "waiting";
    const { value } = confirmed;
    const isRounds =
      (await waitsAfter(questions, value)) && !(await waitsAfter(path, value)) && (await waitsAfter(path, value + 1));
    const shorter = isRounds && ((await confirmSteered(this.moment(path))) ?? (await confirm(this.moment(path))));
    return shorter ? { questions: path, confirmed: shorter } : opening;
  }

  /** With no proof to be had, the game is taken to start at the first prompt for a guess, or else at the last wait. */
  async #unfinished(questions: readonly Question[]): Promise<Opening> {
    const here = await this.after(questions);
    if (here.ending !== "waiting") return { questions };
    const { suggested } = this.#answersAt(here);
    const isForGuess = await this.#asksForGuess(questions, here);
    this.#answersTried = 0;
    let isStuck = !isForGuess;
    for await (const { path, next, isRefused } of isForGuess ? [] : this.#ways(questions, here)) {
      const isNew =
        questions.length < MOST_QUESTIONS && questions.every(({ output }) => shapeOf(output) !== shapeOf(next.output));
      if (next.ending === "waiting" && !isRefused && isNew) return this.#unfinished(path);
      // Letters break most programs that read a number, and "quit" ends a menu: neither is a way on.
      if (next.ending === "waiting" || this.#answersTried > 1) continue;
      if (suggested.length > 0 && !isBroken(next.ending)) return { questions: path };
      // An answer that breaks the program, where another of its sort does not, was taken: the fault lies beyond.
      const other = { line: /^\d+$/.test(suggested[0]?.line ?? "") ? String(this.rules.secret) : "Sam" };
      if (suggested.length > 0 && (await this.after([...questions, other], true)).ending === "waiting")
        return { questions: path };
      isStuck = false;
      break;
    }
    const first = await this.moment(questions).ask({ draw: "none" }, this.rules.secret);
    const confirmed = isBroken(first.ending)
      ? undefined
      : await confirm(this.moment(questions), { scans: true, isLastResort: isForGuess || !isStuck });
    if (confirmed || !isStuck || this.#isTheCourses(here)) return { questions, confirmed };
    const lines = linesOf(here.output).slice(-4);
    throw new UserError(
      seen.lost(
        lines
          .map((line) => line.trim())
          .join(" / ")
          .slice(-300),
      ),
    );
  }

  async #asksForGuess(questions: readonly Question[], here: Reply): Promise<boolean> {
    const prompt = promptOf(here.output);
    if (!hasWords(prompt) || prompt.endsWith(promptOf(lineOf(this.rules, "prompt")))) return true;
    const { lexicon } = this;
    if (!mentions(lexicon, prompt, "prompt") || this.#answersAt(here).suggested.length > 0) return false;
    // "Your student number" comes before the draw.
    const session = await runWith(
      this.program,
      { draw: "none" },
      questions.map(({ line }) => typed(line)),
    );
    return drewIn(session, 0, questions.length) || mentions(lexicon, prompt, "attempts", "advice");
  }

  #isTheCourses({ output }: Reply): boolean {
    const own = ["menu", "choice", "lowest", "highest"].map((key) => shapeOf(lineOf(this.rules, key)));
    return own.some((shape) => shape !== "" && shapeOf(output).includes(shape));
  }
}
