/** One test, as the paths of its files. */
export interface Pair {
  name: string;
  input: string;
  output: string;
}

export interface Pairing {
  pairs: Pair[];
  /** Each file that looks like half of a test and was not used, and why. */
  leftOut: string[];
}

type Role = "input" | "output";

const inputWord = /^(in|inp|inputs?|stdin)$/;
const outputWord = /^(out|outputs?|stdout|ans|answers?|exp|expect|expected|results?|sol|correct|golden|ok)$/;
const filler = /^(tests?|cases?|files?|data|samples?)$/;
const roleOf = (word: string): Role | undefined =>
  inputWord.test(word) ? "input" : outputWord.test(word) ? "output" : undefined;
const wordsOf = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .match(/[\p{L}\p{M}]+|\d+/gu) ?? [];

/**
 * Pairs files by what is left of their paths without the word that says which half each is. That word may be the
 * extension (`a.in`), a part of the name (`input1.txt`, `a/expected_output.txt`) or a folder (`in/a.txt`).
 */
export function pairUp(paths: readonly string[]): Pairing {
  const tests = new Map<string, { name: string; input: string[]; output: string[]; unsaid: string[] }>();
  for (const path of paths) {
    const half = halfOf(path);
    if (!half) continue;
    const key = keyOf(half.name);
    const test = tests.get(key) ?? { name: half.name, input: [], output: [], unsaid: [] };
    test[half.role ?? "unsaid"].push(path);
    tests.set(key, test);
  }
  const unread = paths.filter((path) => /\.(args?|argv|cmd|code|exit)$/i.test(path));
  const pairing: Pairing = {
    pairs: [],
    leftOut: unread.map((path) => `${path}: give its check "args" or an "exitCode" in course.json`),
  };
  for (const { name, unsaid, ...said } of tests.values()) {
    // Beside `a.out`, a plain `a.txt` is the input.
    const [input, ...moreInputs] = said.input.length > 0 || said.output.length === 0 ? said.input : unsaid;
    const [output, ...moreOutputs] = said.output.length > 0 || said.input.length === 0 ? said.output : unsaid;
    if (moreInputs.length + moreOutputs.length > 0) {
      const all = [input, ...moreInputs, output, ...moreOutputs].filter(Boolean).join(", ");
      pairing.leftOut.push(`${all}: these are one test, which can have only one input and one output`);
    } else if (input && output) pairing.pairs.push({ name, input, output });
    else if (input ?? output) pairing.leftOut.push(`${input ?? output}: it has no ${input ? "output" : "input"} file`);
  }
  return pairing;
}

/** `Test 2` and `test_2` are one test, but `-5` and `5` are two. */
const keyOf = (name: string): string =>
  name
    .split("/")
    .map((part) => wordsOf(part.replace(/(?<=^|[-_ ])-(?=\d)/g, " minus ")).join(" "))
    .join("/");

/** Of `inputs` or `expected_outputs`, but not of `out-of-range`. */
function roleOfFolder(folder: string): Role | undefined {
  const words = wordsOf(folder).filter((word) => !filler.test(word));
  return words.every(roleOf) ? roleOf(words.at(-1) ?? "") : undefined;
}

function halfOf(path: string): { name: string; role: Role | undefined } | undefined {
  const folders = path.split("/");
  const file = (folders.pop() ?? "").replace(/(\.(txt|text|dat))+$/i, "");
  const place = folders.filter((folder) => !roleOfFolder(folder));
  const half = (rest: string, role: Role | undefined) => ({
    name: [...place, rest].filter((part) => wordsOf(part).length > 0).join("/"),
    role,
  });

  const [, stem = file, extension = ""] = /^(.*)\.([a-z]+)$/i.exec(file) ?? [];
  const byExtension = extension.toLowerCase() === "a" ? "output" : roleOf(extension.toLowerCase());
  if (byExtension) return half(withoutRepeatedRole(stem.replace(/\.expected$/i, "")), byExtension);
  // Source, notes and the like.
  if (extension && path.endsWith(file)) return undefined;
  const byFolder = folders.map(roleOfFolder).findLast(Boolean);
  if (byFolder) return half(withoutRepeatedRole(file), byFolder);

  const pieces = piecesOf(file);
  const roles = pieces.map((piece) => roleOf(piece.toLowerCase()));
  const lastWord = pieces.findLastIndex((piece) => /\p{L}/u.test(piece));
  const said = roles[lastWord] ? lastWord : roles.findIndex(Boolean);
  // "expected_output" is two words for one role.
  const goes = (at: number): boolean =>
    at === said || (roles[said] === "output" && roles[at] === "output" && Math.abs(at - said) === 2);
  const rest = pieces.filter((_, at) => !goes(at)).join("");
  return half(said === 0 ? rest.replace(/^[-_ .]/, "") : rest, roles[said]);
}

/** Words, and what lies between them. */
const piecesOf = (name: string): string[] => name.split(/([^\p{L}\p{M}]+|(?<=\p{Ll})(?=\p{Lu}))/u);

/** `input1.in` is test 1, but `in-range.in` keeps its name. */
function withoutRepeatedRole(name: string): string {
  const isOnlyRole = wordsOf(name).every((word) => roleOf(word) ?? (filler.test(word) || /\d/.test(word)));
  return isOnlyRole && /\d|put/i.test(name)
    ? piecesOf(name)
        .filter((piece) => !roleOf(piece.toLowerCase()))
        .join("")
    : name;
}
