// Finds out what a new prompt asks for, by going back to it and trying answers.
import type { Session } from "@hilo/grader";
import { claims, mentions } from "../lexicon/claims.ts";
import { sidesIn } from "../lexicon/direction.ts";
import { type Phrase, phrasesOf, promptOf, shapesOf } from "../lexicon/phrases.ts";
import { type Choices, isQuestion, readChoices, spellings, unique } from "./choices.ts";
import { askedBy, openingPlace, type Player } from "./player.ts";
import { drewIn, type Reply, replyTo, typed } from "./reply.ts";
import type { Interruption, Route } from "./route.ts";
import { leaningOf } from "./search.ts";
import type { Setup, Step } from "./setup.ts";

type Attempt = (line: string) => Promise<Reply>;

/** `player` has stopped at the prompt, at the end of `session`. */
export async function learnPrompt(
  route: Route,
  setup: Setup,
  steps: readonly Step[],
  player: Player,
  session: Session,
): Promise<"guess" | Interruption> {
  const output = session.turns.at(-1)?.output ?? "";
  const choices = readChoices(route.lexicon, output);
  const attempt: Attempt = (line) =>
    replyTo(route.program, setup, [...player.moves, typed(line)], { expectsRunaway: true });
  if (await takesGuesses(route, steps, choices, attempt)) return "guess";

  const leadsTo = async (line: string) => {
    const reply = await attempt(line);
    if (reply.ending !== "waiting") return reply.ending;
    if (askedBy(route, reply.output) === "guess") return "guess";
    return promptOf(reply.output) === promptOf(output) || (line === "" && reply.output === "") ? "refused" : "question";
  };
  const firstThat = async (lines: readonly string[], ...results: string[]) => {
    for (const result of results) for (const line of unique(lines)) if ((await leadsTo(line)) === result) return line;
    return undefined;
  };
  const asked = route.questions[openingPlace(route, output)];
  const offered = asked ? readChoices(route.lexicon, asked.output) : choices;
  const { yes, no, isPause } = answersTo(route, output, offered);
  const goOn =
    asked?.line ??
    (await firstThat(yes, "guess", "question")) ??
    (choices.yes[0] || (await firstThat(yes, "finished")));
  // A menu that has no way out is simply left. A "no" that is shown must be obeyed, and is typed whatever it does.
  const fallback = asked
    ? offered.no[0]
    : ((await firstThat(no, "question")) ?? choices.no[0] ?? (isPause ? goOn : undefined));
  const exits = asked ? [...offered.no, ...offered.lists.flat().map(({ key }) => key)] : no;
  const leave = (await firstThat(exits, "finished")) ?? fallback;

  const turn = player.roles.lastIndexOf("guess") + 1;
  const since = session.turns
    .slice(turn)
    .map((each) => each.output)
    .join("\n");
  const isDecided =
    shapesOf(since).includes(route.habits.cheer ?? "") ||
    player.roles.slice(turn).some((role) => role !== "aside") ||
    mentions(route.lexicon, promptOf(output), "again") ||
    phrasesOf(since).some(({ text }) => claims(route.lexicon, text, "loss"));
  if (isDecided || goOn === undefined || (await leadsTo(goOn)) === "finished") return { isAside: false, goOn, leave };
  // An extra such as a clue is turned down, since it may cost an attempt.
  if (leave !== undefined && (await leadsTo(leave)) === "guess" && !(await attempt(leave)).drew)
    return { isAside: true, goOn: leave, leave };
  const next = await attempt(goOn);
  const firstReply = route.questions.length + 1;
  const drawsAnew = next.drew || (drewIn(session, turn) && !drewIn(session, firstReply));
  const startsOver = route.questions.some(
    (question) => question !== asked && promptOf(question.output) === promptOf(next.output),
  );
  return { isAside: !drawsAnew && !startsOver, goOn, leave };
}

async function takesGuesses(
  route: Route,
  steps: readonly Step[],
  choices: Choices,
  attempt: Attempt,
): Promise<boolean> {
  const { known, habits, lexicon, rules } = route;
  if (!known) {
    const isQuestion = choices.yes.length > 0 || choices.isAbout("pause", "again");
    return !isQuestion && (choices.isAbout("prompt") || (await attempt(String(rules.secret))).output.trim() !== "");
  }
  const near = (rules.close ?? 0) + 1;
  const last = steps.findLast((step) => typeof step === "number");
  const leanings = new Set<string | undefined>();
  const mayBeRead = !choices.isAbout("pause") && choices.lists.length === 0;
  for (const guess of unique([known.value - near, known.value + near, known.value, last ?? known.value])) {
    const { output } = await attempt(String(guess));
    const isVerdict = ({ shape, text }: Phrase) =>
      habits.verdicts.has(shape) ||
      (mayBeRead && !shapesOf(route.prompt).includes(shape) && sidesIn(lexicon, text, guess).length > 0);
    leanings.add(leaningOf(habits.leanings, output));
    if (!phrasesOf(output).some(isVerdict) && !(leanings.has("low") && leanings.has("high"))) continue;
    // A question that reads one key passes the rest of the number on as a guess.
    const lead = guess < 10 ? output : (await attempt(String(guess).slice(0, 1))).output;
    if (lead === output || lead === "" || !output.startsWith(lead) || phrasesOf(lead).some(isVerdict)) return true;
  }
  return false;
}

function answersTo(
  { lexicon }: Route,
  output: string,
  choices: Choices,
): { yes: string[]; no: string[]; isPause: boolean } {
  if (choices.yes.length > 0) return { yes: choices.yes, no: choices.no, isPause: false };
  const shown = choices.lists.flat().flatMap(({ key }) => spellings(key));
  const isPause = choices.isAbout("pause");
  const keys = isPause || !isQuestion(lexicon, promptOf(output)) ? ["", "x"] : [];
  return {
    yes: [...keys, ...shown, "y", ...lexicon.answers("yes"), "", "Y", "1"],
    no: [...keys, ...shown.toReversed(), "n", ...lexicon.answers("no"), "N", "0", ""],
    isPause,
  };
}
