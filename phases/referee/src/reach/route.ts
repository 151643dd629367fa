// All that has been learnt about getting around one program.
import type { Program } from "@hilo/grader";
import { lexiconFor } from "../lexicon/choose.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { phrasesOf, promptOf } from "../lexicon/phrases.ts";
import { lineOf } from "../rules/lines.ts";
import type { Rules } from "../rules/types.ts";
import { type Confirmed, confirm, confirmSteered, habitsOf, type Secret, type Voice } from "./confirm.ts";
import { findMenu, type Menu } from "./menu.ts";
import { Explorer, type Opening, type Question } from "./opening.ts";
import { replyTo, typed } from "./reply.ts";
import { drawOf, type Level, USUAL_LEVEL } from "./setup.ts";

/** A question that comes after a guess. */
export interface Interruption {
  /** True in the middle of a round, as with the offer of a clue. Otherwise the round is over. */
  isAside: boolean;
  /** What to type to play on, and to stop. Absent if nothing does. */
  goOn?: string;
  leave?: string;
}

export interface Route {
  program: Program;
  rules: Rules;
  lexicon: Lexicon;
  questions: readonly Question[];
  menu?: Menu;
  /** The level at which the game was confirmed, where there is a menu. */
  level?: Level;
  /** What is printed between the last question and the first guess. */
  prompt: string;
  /** The secret with which the game was confirmed. Absent if no guess tells anything about one. */
  known?: Secret;
  habits: Voice;
  /** Whether the program waits again after a wrong guess. */
  loops: boolean;
  /** What the generator gives after a guess, for a program in which the secret's own draw would end the round. */
  laterDraw?: string;
  /** What each prompt turned out to ask for, as it was met. */
  prompts: Map<string, "guess" | Interruption>;
  /** Set once a game has hung, which makes a game that may not be needed too dear to start. */
  hasHung?: boolean;
}

/** It gives none of the secrets that the referee plays for. */
const LATER_DRAW = "58/100";

const noHabits = (): Voice => ({ wins: new Set(), leanings: new Map(), verdicts: new Set() });

/** `scripted` holds the guesses of the course's transcripts, which a program could learn by heart. */
export async function findRoute(program: Program, rules: Rules, scripted: readonly number[]): Promise<Route> {
  const explorer = new Explorer(program, rules, lexiconFor(stringsIn(program)));
  const learn = async ({ questions, confirmed }: Opening, level?: Level) => {
    const { output } = await explorer.after(questions);
    return {
      prompt: output,
      habits: confirmed && (await habitsOf(confirmed, explorer.moment(questions, level).span, output)),
    };
  };
  const first = await explorer.open();
  const menu = rules.levels && (await findMenu(explorer, first, (await learn(first)).habits));
  const { level, ...opening } = menu ? await atUsualLevel(explorer, first, menu) : { ...first, level: undefined };
  const { prompt, habits = noHabits() } = await learn(opening, level);
  const { questions, confirmed } = opening;
  const isRecited = confirmed && habits.leanings.size < 2 && (await recites(confirmed, scripted));
  const replies = [
    ...(confirmed?.search.replies.values() ?? [await explorer.moment(questions).ask({ draw: "none" }, rules.secret)]),
  ];
  const text = [...questions, { output: prompt }, ...replies].map(({ output }) => output).join("\n");
  return {
    program,
    rules,
    lexicon: lexiconFor(text, ownLines(rules)),
    questions,
    menu,
    level,
    prompt,
    known:
      confirmed && !isRecited
        ? { setup: { ...confirmed.setup, level }, value: confirmed.value, certainty: confirmed.certainty }
        : undefined,
    habits: isRecited ? noHabits() : habits,
    loops: replies.filter(({ ending }) => ending === "waiting").length * 2 > replies.length,
    laterDraw: confirmed && (await laterDrawFor(program, questions, confirmed)),
    prompts: new Map([[promptOf(prompt), "guess"]]),
  };
}

/** Before anything has been played, the strings of the source show which language it will be in. */
function stringsIn({ source }: Program): string {
  const strings = source.files.flatMap(({ text }) => text.match(/"[^"\n]*"|'[^'\n]*'|`[^`]*`/g) ?? []);
  const texts = strings.map((each) => each.slice(1, -1).replace(/\\[nt]|%[\d.l]*[a-z]|\$?\{[^{}]*\}/g, " "));
  return texts.filter((text) => /\S[ !?]|[^ -~]/.test(text)).join("\n");
}

/** The middle level, or another if that one cannot be played. */
async function atUsualLevel(
  explorer: Explorer,
  opening: Opening,
  { at, keys }: Menu,
): Promise<Opening & { level: Level }> {
  for (const level of opening.confirmed ? ([USUAL_LEVEL, 1, 3] as const) : []) {
    const questions = opening.questions.map((question, place) =>
      place === at ? { output: question.output, line: keys[level - 1] ?? "" } : question,
    );
    const moment = explorer.moment(questions, level);
    const isReached = (await explorer.after(questions)).ending === "waiting";
    const confirmed = isReached ? ((await confirmSteered(moment)) ?? (await confirm(moment))) : undefined;
    if (confirmed) return { questions, confirmed, level };
  }
  return { ...opening, level: USUAL_LEVEL };
}

/** Steering gives every draw the same number. A computer that also guesses would then always hit the secret. */
async function laterDrawFor(
  program: Program,
  questions: readonly Question[],
  { search, setup, value }: Confirmed,
): Promise<string | undefined> {
  const guess = value > 2 ? value - 2 : value + 2;
  const steered = await search.at(guess);
  if (!steered.drew || steered.ending !== "finished") return undefined;
  const moves = questions.map(({ line }) => typed(line));
  const other = await replyTo(program, setup, [
    ...moves,
    { kind: "line", line: String(guess), draws: drawOf(LATER_DRAW) },
  ]);
  return other.ending === "waiting" ? LATER_DRAW : undefined;
}

/** Whether a transcript's wrong guess gets a reply that neither of its neighbours does. */
async function recites({ search, value }: Confirmed, scripted: readonly number[]): Promise<boolean> {
  let recited = 0;
  for (const guess of scripted.filter((each) => Math.abs(each - value) > 1).slice(0, 4)) {
    const [below, reply, above] = [await search.at(guess - 1), await search.at(guess), await search.at(guess + 1)];
    if (
      reply.shape !== below.shape &&
      below.shape === above.shape &&
      reply.shape !== (await search.at(guess + 2)).shape
    )
      recited++;
  }
  return recited > 0;
}

/** The course's own replies mean what the course says, in whatever language an instructor has set them. */
function ownLines(rules: Rules): Partial<Record<"low" | "high" | "win" | "close", string[]>> {
  const line = (key: string) =>
    phrasesOf(rules.wording[key] ?? "")
      .slice(0, 1)
      .map(
        () =>
          phrasesOf(lineOf(rules, key))[0]
            ?.shape.replace(/\{\w+\}/g, "#")
            .replace(/^[^\p{L}#]+|[^\p{L}#]+$/gu, "") ?? "",
      );
  const [low, high] = [line("low"), line("high")];
  return { ...(`${low}` !== `${high}` && { low, high }), win: line("correct"), close: line("close") };
}
