import type { Game } from "../game.ts";
import { chalk, colourFunctions, colours, kleur } from "./colours.ts";
import { inquirer, inquirerPrompt, inquirerPrompts } from "./inquirer.ts";
import { promptSync, readlineSync } from "./prompts.ts";

type StandIns = Readonly<Record<string, (game: Game, context: object) => unknown>>;

/** The real ones open /dev/tty or read single keys, so these are used even where the instructor provides them. */
export const askingStandIns: StandIns = {
  "prompt-sync": promptSync,
  "readline-sync": readlineSync,
  inquirer,
  "@inquirer/prompts": inquirerPrompts,
  ...Object.fromEntries(
    (["input", "number", "password", "confirm", "select", "rawlist", "expand", "checkbox"] as const).map((kind) => [
      `@inquirer/${kind}`,
      (game: Game) => inquirerPrompt(game, kind),
    ]),
  ),
};

/** These give way to a package that the instructor provides. */
export const colouringStandIns: StandIns = {
  chalk,
  kleur,
  "kleur/colors": colourFunctions,
  picocolors: colourFunctions,
  colorette: colourFunctions,
  yoctocolors: colourFunctions,
  "ansi-colors": chalk,
  colors: colours,
  "colors/safe": colours,
  "@colors/colors": colours,
};
