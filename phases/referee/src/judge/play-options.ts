// The options of `hilo play` for a guessing game. A failed check's replay command is written in them.
import { type PlayOptions, type PreparedGame, type Program, UserError } from "@hilo/grader";
import { usage } from "../feedback/usage.ts";
import { numbersIn } from "../lexicon/phrases.ts";
import type { Place } from "../observe/place.ts";
import { rangeAt, secretNear } from "../observe/range.ts";
import { play } from "../reach/game.ts";
import { openingPlace, Player } from "../reach/player.ts";
import { findRoute, type Route } from "../reach/route.ts";
import {
  drawFor,
  drawOf,
  isInside,
  type Level,
  levels,
  planOf,
  type Setup,
  type Span,
  spanOf,
} from "../reach/setup.ts";
import type { Rules } from "../rules/types.ts";

type Values = Readonly<Record<string, string | undefined>>;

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
    prepare: (program, values) => prepare(program, rules, values),
  };
}

async function prepare(program: Program, rules: Rules, values: Values): Promise<PreparedGame> {
  const [level, bounds] = [wholeNumber(values, "level", 1, 3) as Level | undefined, boundsFrom(values.range)];
  const secret = wholeNumber(values, "secret", -1000, 10_000_000);
  const isFree = secret === undefined && values.draw === undefined && values.run === undefined;
  const given: Setup = {
    draw: checkedDraw("draw", values.draw ?? "none"),
    run: wholeNumber(values, "run", 0, 2e6) ?? (isFree ? Math.floor(Math.random() * 1e6) : 0),
  };
  const redraws = values.redraw?.split(",").map((draw) => checkedDraw("redraw", draw));
  if (values.scanf !== undefined && values.scanf !== "lenient")
    throw new UserError(usage.badValue("scanf", values.scanf));
  const options = { lenient: values.scanf === "lenient" };
  if (secret === undefined && values.guesses === undefined) return { plan: planOf(given, options) };

  const route = await findRoute(program, rules, []);
  const place = { level: route.menu ? (level ?? route.level) : undefined, bounds };
  const setup = { ...(secret === undefined ? given : await setupWith(route, place, secret)), ...place, redraws };
  if (values.guesses === undefined)
    return { plan: planOf(setup, options), redraw: await redrawFor(route, secret as number) };
  const steps =
    values.guesses === "none"
      ? []
      : values.guesses.split(",").map((step) => (/^\s*-?\d+\s*$/.test(step) ? Number(step) : step.trim()));
  // A rehearsal teaches the route every question that this game meets.
  await play(route, setup, steps, options);
  return { plan: planOf(setup, options), player: new Player(route, setup, steps).move };
}

async function setupWith(route: Route, place: Place, secret: number): Promise<Setup> {
  const span = spanOf(route.rules, place);
  requireInside(secret, span);
  const range = await rangeAt(route, place);
  const found = range && (await secretNear(route, place, range, secret, span));
  if (found && found.value !== secret) throw new UserError(usage.cannotSteer(secret));
  return found?.setup ?? { draw: drawFor(secret, span) };
}

/** A person at the keyboard picks the level or the bounds, and the same secret takes another draw for each. */
async function redrawFor(route: Route, secret: number): Promise<PreparedGame["redraw"]> {
  const { menu, questions, rules } = route;
  const draws: (string | undefined)[] = [];
  for (const level of menu ? levels : []) draws.push((await rangeAt(route, { level }))?.drawFor?.(secret));
  const bounds = [questions.some(({ gives }) => gives === "lowest") ? undefined : rules.range[0], undefined];
  return (output, line) => {
    const at = openingPlace(route, output);
    const gives = questions[at]?.gives;
    const chosen =
      at === menu?.at ? menu.keys.findLastIndex((key) => key.toLowerCase() === line.trim().toLowerCase()) : -1;
    if (chosen >= 0) requireInside(secret, spanOf(rules, { level: levels[chosen] }));
    if (chosen >= 0) return drawOf(draws[chosen] ?? "");
    if (gives)
      bounds.splice(
        Number(gives === "highest"),
        gives === "bounds" ? 2 : 1,
        ...numbersIn(line).slice(0, gives === "bounds" ? 2 : 1),
      );
    const [low, top] = bounds;
    if (!gives || low === undefined || top === undefined || low > top) return undefined;
    requireInside(secret, [low, top]);
    return drawOf(drawFor(secret, [low, top]));
  };
}

function requireInside(secret: number, span: Span): void {
  if (!isInside(secret, span)) throw new UserError(usage.secretOutside(secret, ...span));
}

function wholeNumber(values: Values, name: string, least: number, most: number): number | undefined {
  const text = values[name];
  if (text === undefined) return undefined;
  if (/^-?\d+$/.test(text) && isInside(Number(text), [least, most])) return Number(text);
  throw new UserError(usage.badValue(name, text));
}

function boundsFrom(text: string | undefined): Span | undefined {
  if (text === undefined) return undefined;
  const [low = 0, top = 0] = /^\d{1,7},\d{1,7}$/.test(text) ? text.split(",").map(Number) : [];
  if (low < top) return [low, top];
  throw new UserError(usage.badValue("range", text));
}

function checkedDraw(name: string, draw: string): string {
  if (drawOf(draw)) return draw;
  throw new UserError(usage.badValue(name, draw));
}
