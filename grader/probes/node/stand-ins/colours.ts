// Output is no terminal, so the real packages leave text as it is too. Only real styles exist: a misspelt one crashes.
import vm from "node:vm";
import type { Game } from "../game.ts";

const hues = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const capital = (name: string): string => name.replace(/^./, (letter) => letter.toUpperCase());
const onBackground = (name: string): string => `bg${capital(name)}`;
const foregrounds = [...hues, ...hues.map((hue) => `${hue}Bright`), "gray", "grey"];
const backgrounds = foregrounds.map(onBackground);
const modifiers = ["reset", "bold", "dim", "italic", "underline", "overline", "inverse", "hidden", "strikethrough"];
const styles = [...foregrounds, ...backgrounds, ...modifiers, "visible"];
/** As in `chalk.hex("#f80")("text")`. The last three are chalk 4's. */
const models = ["rgb", "hex", "ansi256", "keyword", "hsl", "ansi"].flatMap((name) => [name, onBackground(name)]);

/** Makes `paint` its own every style, so that they can be chained. */
function chained<Paint extends object>(paint: Paint, names: readonly string[] = styles): Paint {
  return Object.assign(paint, Object.fromEntries(names.map((name) => [name, paint])));
}

export function chalk(): unknown {
  const paint = chained((...parts: unknown[]): string => {
    const [first, ...values] = parts;
    if (Array.isArray(first) && "raw" in first) return String.raw({ raw: first }, ...values);
    return parts.length === 1 ? String(first) : parts.join(" ");
  });
  const Chalk = new Proxy(class {}, { construct: () => paint });
  return Object.assign(paint, Object.fromEntries(models.map((name) => [name, () => paint])), {
    level: 0,
    supportsColor: false,
    Chalk,
    Instance: Chalk,
    chalkStderr: paint,
    // What TypeScript's output, and `require` of chalk 5, reach it by.
    default: paint,
    modifierNames: modifiers,
    foregroundColorNames: foregrounds,
    backgroundColorNames: backgrounds,
    colorNames: [...foregrounds, ...backgrounds],
  });
}

/** A style that is called with nothing starts a chain, as in `kleur.bold().red("text")`. */
export function kleur(): unknown {
  const paint = chained((text?: unknown): unknown => (text === undefined ? paint : String(text)));
  return paint;
}

export function colourFunctions(): unknown {
  const functions = Object.fromEntries(styles.map((name) => [name, (text: unknown) => String(text)]));
  return { ...functions, isColorSupported: false, createColors: () => functions };
}

/** The package `colors`, which also makes each style a property of every string. */
export function colours(_game: Game, context: object): unknown {
  const bright = hues.map((hue) => `bright${capital(hue)}`);
  const names = [...styles, ...bright, ...bright.map(onBackground), "rainbow", "zebra", "america", "random"];
  const strings: object = vm.runInContext("String.prototype", context);
  const paint = (...parts: unknown[]): string => parts.join(" ");
  const add = (added: readonly string[]): void => {
    chained(paint, added);
    for (const name of added) {
      Object.defineProperty(strings, name, {
        get(this: unknown) {
          return String(this);
        },
        configurable: true,
      });
    }
  };
  add(names);
  return Object.assign(paint, { enable() {}, disable() {}, setTheme: (theme: object) => add(Object.keys(theme)) });
}
