import fc from "fast-check";
import { type Mistake, type MistakeName, mistakes } from "./mistakes.ts";
import { c, cpp } from "./native-dialects.ts";
import { commonJs, esModule, python, typeScript } from "./script-dialects.ts";
import { wordings } from "./wordings.ts";
import { extras, type Parts, writeGame } from "./write-game.ts";

export interface GeneratedProgram {
  /** The choices that made it, for a failure's message. */
  description: string;
  file: string;
  source: string;
  ownWords: boolean;
  mistake: Mistake | undefined;
}

/** Complete games: a language, a way to draw and to read, a wording, some extras, and at most one mistake. */
export const generatedPrograms: fc.Arbitrary<GeneratedProgram> = fc
  .constantFrom(c, cpp, commonJs, esModule, typeScript, python)
  .chain((dialect) =>
    fc.record({
      dialect: fc.constant(dialect),
      draw: entryOf(dialect.draws),
      reader: entryOf(dialect.readers),
      words: entryOf(wordings),
      extras: fc.subarray([...extras]),
      mistake: fc.option(fc.constantFrom(...(Object.keys(mistakes) as MistakeName[])), { nil: undefined, freq: 3 }),
    }),
  )
  .map(({ draw: [drawName, draw], reader: [readerName, reader], words: [wording, words], ...rest }) => ({
    parts: { ...rest, draw, reader, words },
    names: [rest.dialect.file, drawName, readerName, wording, ...rest.extras, rest.mistake ?? "no mistake"],
  }))
  .filter(({ parts }) => mistakeShows(parts))
  .map(({ parts, names }) => ({
    description: names.join(", "),
    file: parts.dialect.file,
    source: writeGame(parts),
    ownWords: parts.words !== wordings.exact,
    mistake: parts.mistake && mistakes[parts.mistake],
  }));

function entryOf<Value>(table: Record<string, Value>): fc.Arbitrary<[string, Value]> {
  return fc.constantFrom(...Object.entries(table));
}

function mistakeShows({ mistake, draw }: Parts): boolean {
  if (mistake === undefined) return true;
  if (mistake === "sameSecretEveryRun") return draw.fixedSeed !== undefined;
  const { needsSteering }: Mistake = mistakes[mistake];
  return !(needsSteering && draw.unsteerable);
}
