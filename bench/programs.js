import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");
export const hilo = [process.execPath, join(root, "bin/hilo.js")];

/** @type {(extension: string) => string} */
export const solution = (extension) => join(root, `solutions/08-report/game.${extension}`);

/**
 * Writes correct C programs that differ in their text and their machine code, and returns their paths.
 * @param {string} folder
 * @param {number} size
 * @returns {string[]}
 */
export function writeClass(folder, size) {
  const source = readFileSync(solution("c"), "utf8");
  return Array.from({ length: size }, (_, number) => {
    const path = join(folder, `sample-${number}`, "game.c");
    mkdirSync(join(path, ".."), { recursive: true });
    writeFileSync(path, source.replaceAll("readNumber", `read${number}`).replace("100 - 10", `${100 + number} - 10`));
    return path;
  });
}

/** @type {Record<string, [right: string, wrong: string]>} */
const mistakes = {
  "range starts at 0": ["min + rand() % (max - min + 1)", "rand() % (max - min + 1)"],
  "never seeded": ["srand(time(NULL));", ""],
  "constant secret": ["rand_int(1, top)", "42"],
  "hints swapped": ["verdict = checkGuess(guess, secret)", "verdict = checkGuess(secret, guess)"],
  "no direction": ["Too high! Try again.", "Too low! Try again."],
  "no limit": ["!won && attempts < MAX_ATTEMPTS", "!won"],
  "crash at the first guess": ["attempts++;", "*(volatile int *)0 = 1;"],
  "does not build": ["attempts++;", "attempts++"],
};

/**
 * Writes the C solution with one mistake at a time, and returns each path under the mistake's name.
 * @param {string} folder
 * @returns {[name: string, path: string][]}
 */
export function writeWrongPrograms(folder) {
  const source = readFileSync(solution("c"), "utf8");
  return Object.entries(mistakes).map(([name, [right, wrong]], at) => {
    const path = join(folder, `wrong-${at}.c`);
    writeFileSync(path, source.replace(right, wrong));
    return [name, path];
  });
}

/** The arguments that grade each of the tests' slips that one edit mends. @returns {string[][]} */
export function slipsToMend() {
  const corpus = join(root, "test/corpus");
  const labels = JSON.parse(readFileSync(join(corpus, "labels.json"), "utf8"));
  return Object.entries(labels).flatMap(([name, { fix, phase }]) =>
    fix ? [[join(corpus, name), "--single", "--phase", String(phase)]] : [],
  );
}
