import { type Draw, type PlayOptions, type PreparedGame, UserError } from "@hilo/grader";
import { setupFor } from "./facts/setups.ts";
import { voiceOf } from "./facts/voice.ts";
import { planOf } from "./game/game.ts";
import { GuessingPlayer } from "./game/player.ts";
import { boundsOf, drawFor, drawOf, levelTops, type World } from "./game/world.ts";
import { type Referee, type Rules, refereeOf } from "./referee.ts";
import { usage } from "./text/usage.ts";
import type { Level } from "./words/menus.ts";
import { type Question, readQuestion } from "./words/questions.ts";
import { numbersIn } from "./words/text.ts";

type Values = Readonly<Record<string, string | undefined>>;

/** The options of `hilo play` for a guessing game. A failed check's replay command is written in them. */
export function playOptions(rules: Rules): PlayOptions {
  return {
    options: [
      { name: "secret", value: "N", description: "fix the secret" },
      {
        name: "guesses",
        value: "50,75",
        description: "play these guesses; y and n answer an offer to play again, end closes the input",
      },
      { name: "level", value: "1|2|3", description: "the level to choose, 2 by default" },
      { name: "range", value: "LOW,TOP", description: "the bounds to give, if the program asks for them" },
      {
        name: "draw",
        value: "73/100",
        description: "fix the draw itself: K/N, lowest/N, highest/N, a raw number or none",
      },
      { name: "redraw", value: "5/100,…", description: "what the generator returns after each guess" },
      { name: "run", value: "N", description: "fix the clock and the system's entropy" },
      { name: "scanf", value: "lenient", description: 'let scanf("%d\\n") return after one line' },
    ],
    prepare: (program, values) => prepare(refereeOf({ program, seed: 1 }, rules), values),
  };
}

async function prepare(referee: Referee, values: Values): Promise<PreparedGame> {
  const level = wholeNumber(values, "level", 1, 3) as Level | undefined;
  const base = { level, bounds: boundsFrom(values.range) };
  const secret = wholeNumber(values, "secret", -1000, 100_000);
  const isFree = secret === undefined && values.draw === undefined && values.run === undefined;
  const chosen: World =
    secret === undefined
      ? {
          ...base,
          draw: checkedDraw("draw", values.draw ?? "none"),
          run: wholeNumber(values, "run", 0, 1e6) ?? (isFree ? Math.floor(Math.random() * 1e6) : 0),
        }
      : await worldWith(referee, secret, base.level || secret <= 100 || base.bounds ? base : { level: 3 });
  const world = { ...chosen, redraws: values.redraw?.split(",").map((draw) => checkedDraw("redraw", draw)) };
  const plan = planOf(world, { lenient: values.scanf === "lenient" });
  if (values.guesses === undefined)
    return { plan, ...(secret !== undefined && { redraw: await redrawFor(referee, secret) }) };
  const steps =
    values.guesses === "none"
      ? []
      : values.guesses.split(",").map((step) => (/^\s*-?\d+\s*$/.test(step) ? Number(step) : step.trim()));
  return { plan, player: new GuessingPlayer(world, steps, (await voiceOf(referee)).opening).move };
}

async function worldWith(referee: Referee, secret: number, base: Omit<World, "draw">): Promise<World> {
  requireInside(secret, ...boundsOf(base));
  const setup = await setupFor(referee, secret, base);
  if (setup && setup.secret !== secret) throw new UserError(usage.cannotSteer(secret));
  return setup?.world ?? { ...base, draw: drawFor(secret, base) };
}

/** A person at the keyboard picks the level or the bounds, and the same secret takes another draw for each. */
async function redrawFor(referee: Referee, secret: number): Promise<PreparedGame["redraw"]> {
  const asked = (await voiceOf(referee)).sample.questions.map(({ question }) => question.kind);
  const levels = asked.includes("level") ? ([1, 2, 3] as const) : [];
  const setups = await Promise.all(
    levels.map((level) => (secret <= levelTops[level] ? setupFor(referee, secret, { level }) : undefined)),
  );
  const redrawForBounds = boundsListener(secret, asked);
  return (output, line) => {
    const question = readQuestion(output);
    if (question.kind !== "level") return redrawForBounds(question.kind, numbersIn(line));
    const level = levels[question.answers.findIndex((answer) => answer.toLowerCase() === line.trim().toLowerCase())];
    if (level) requireInside(secret, 1, levelTops[level]);
    const setup = level && setups[level - 1];
    return setup && drawOf(setup.world.draw);
  };
}

/** Gathers the bounds as they are typed, and gives the secret's draw once it has all that the program asks for. */
function boundsListener(secret: number, asked: readonly Question["kind"][]) {
  let low = asked.includes("lowest") ? undefined : 1;
  let top: number | undefined;
  return (kind: Question["kind"], typed: readonly number[]): Draw[] | undefined => {
    if (!asked.includes(kind)) return undefined;
    if (kind === "lowest") [low] = typed;
    else if (kind === "highest") [top] = typed;
    else if (kind === "bounds") [low, top] = typed;
    else return undefined;
    if (low === undefined || top === undefined || low > top) return undefined;
    requireInside(secret, low, top);
    return drawOf(drawFor(secret, { bounds: [low, top] }));
  };
}

function requireInside(secret: number, first: number, last: number): void {
  if (secret < first || secret > last) throw new UserError(usage.secretOutside(secret, first, last));
}

function wholeNumber(values: Values, name: string, least: number, most: number): number | undefined {
  const text = values[name];
  if (text === undefined) return undefined;
  if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UserError(usage.badValue(name, text));
}

function boundsFrom(text: string | undefined): World["bounds"] {
  if (text === undefined) return undefined;
  const [low = 0, top = 0] = /^\d{1,5},\d{1,5}$/.test(text) ? text.split(",").map(Number) : [];
  if (low < top) return [low, top];
  throw new UserError(usage.badValue("range", text));
}

function checkedDraw(name: string, draw: string): string {
  if (drawOf(draw)) return draw;
  throw new UserError(usage.badValue(name, draw));
}
