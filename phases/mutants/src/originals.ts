import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export type CourseId = "guess" | "thinking" | "very-close";

const featuresByPhase = {
  guess: ["draw", "", "", "", "levels", "limit", "score", "report"],
  thinking: ["", "warning", "draw", "bounds"],
  "very-close": ["draw limit close", "replay"],
};

export type Feature = "draw" | "levels" | "limit" | "score" | "report" | "warning" | "bounds" | "close" | "replay";

/** A right program to edit. */
export interface Original {
  name: string;
  course: CourseId;
  /** The number of phases that it has reached. */
  phase: number;
  file: string;
  source: string;
  /** What stands in its code for each of these. */
  names: Record<"secret" | "guess" | "bottom" | "top", string>;
  has(feature: Feature): boolean;
}

const root = join(import.meta.dirname, "../../..");

function inFolder(course: CourseId, folder: string, name: string, phase: number, names: Partial<Original["names"]>) {
  const features = featuresByPhase[course].slice(0, phase).join(" ");
  const has = (feature: Feature) => features.includes(feature);
  const usual = { secret: "secret", guess: "guess", bottom: "1", top: has("levels") ? "top" : "100" };
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name: file }): Original => {
      const source = readFileSync(join(root, folder, file), "utf8");
      const fullName = name.replace("*", file.replace(/.*\./, ""));
      return { name: fullName, course, phase, file, source, names: { ...usual, ...names }, has };
    });
}

// The other languages' solutions are these line for line, so only the finished `guess` is taken in all of them.
// Java's are all taken, since the corpus has few of its own.
const firstWritten = { guess: /\.(c|ts|java)$/, thinking: /\.(c|ts|java)$/, "very-close": /\.(cpp|ts|java)$/ };

const solutions = (course: CourseId, folder: string, phase: number, names = {}) =>
  inFolder(course, `solutions/${folder}`, `*-solution-${phase}`, phase, names).filter(
    ({ file }) => phase === 8 || firstWritten[course].test(file),
  );

const corpus = (course: CourseId, name: string, phase: number, names = {}) =>
  inFolder(course, `phases/${course}/test/corpus/correct/${name}`, name, phase, names);

export const originals: Original[] = [
  solutions("guess", "04-loop", 4),
  solutions("guess", "05-difficulty", 5),
  solutions("guess", "06-limit", 6),
  solutions("guess", "07-score", 7),
  solutions("guess", "08-report", 8),
  corpus("guess", "c-by-the-book", 8, { secret: "number" }),
  corpus("guess", "cpp-streams-and-iomanip", 8, { secret: "number", top: "range" }),
  corpus("guess", "js-commonjs-async-main", 8, { secret: "number", top: "max" }),
  corpus("guess", "py-functions-and-main-guard", 8, { secret: "number" }),
  corpus("guess", "ts-top-level-await", 8, { top: "highest" }),

  solutions("thinking", "thinking/game", 1, { secret: "SECRET" }),
  solutions("thinking", "thinking/warning", 2, { secret: "SECRET" }),
  solutions("thinking", "thinking/random", 3),
  solutions("thinking", "thinking/own-range", 4, { bottom: "lowest", top: "highest" }),
  corpus("thinking", "py-constants-on-one-line", 1, { secret: "SECRET", guess: "g" }),
  corpus("thinking", "cpp-another-secret-in-brackets", 1, { secret: "MY_NUMBER", guess: "n" }),
  corpus("thinking", "js-prompt-sync-random", 3, { secret: "number" }),
  corpus("thinking", "cpp-asks-for-the-top-alone", 4, { top: "top" }),

  solutions("very-close", "very-close/game", 1),
  solutions("very-close", "very-close/replay", 2),
  corpus("very-close", "c-seeds-again-each-round", 2),
  corpus("very-close", "cpp-nested-loops", 2),
  corpus("very-close", "py-for-else", 2),
  corpus("very-close", "ts-async-rounds", 2),
].flat();
