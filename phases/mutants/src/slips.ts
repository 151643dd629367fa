// Beginners' slips, made by changing a right program's text. They share no code with the edits that hilo tries.

export interface Slip {
  kind: string;
  source: string;
  /** Where the slip is in the new text. For a line that is gone, those on either side. */
  lines: number[];
}

type Rewrite = readonly [pattern: RegExp, to: string | ((...groups: string[]) => string), only?: RegExp];

const [python, braces, c, scripts] = [/py$/, /\.(c|cpp|js|ts|java)$/, /\.c(pp)?$/, /[jt]s$/];

/** Each is matched outside comments and strings, but for `typo`. */
const rewrites: Record<string, readonly Rewrite[]> = {
  boundary: [
    [/ ([<>]) (?=[\w(-])/g, " $1= "],
    [/ ([<>])= /g, " $1 "],
  ],
  direction: [
    [/ <(=?) (?=[\w(-])/g, " >$1 "],
    [/ >(=?) (?=[\w(-])/g, " <$1 "],
  ],
  equality: [
    [/ ==(=?) /g, " !=$1 "],
    [/ !=(=?) /g, " ==$1 "],
  ],
  "one-equals": [
    [/(\b(?:if|elif|while) \(?\w+) ===? /g, "$1 = "],
    [/^(\s+\w+) = (?=\w+;?$)/gm, "$1 == "],
  ],
  "and-or": [
    [/&&/g, "||"],
    [/\|\|/g, "&&"],
    [/ and /g, " or ", python],
    [/ or /g, " and ", python],
  ],
  sign: [
    [/(?<=[\w)]) \+(=?) (?=[\w(])/g, " -$1 "],
    [/(?<=[\w)]) -(=?) (?=[\w(])/g, " +$1 "],
    [/\+\+/g, "--"],
  ],
  "no-plus-one": [[/ [-+] 1\b/g, ""]],
  number: [
    [/(?<![\w.])\d+(?![\w.])/g, (digits) => String(Number(digits) + 1)],
    [/(?<![\w.])[1-9]\d*(?![\w.])/g, (digits) => String(Number(digits) - 1)],
  ],
  truth: [
    [/\b([tT])rue\b/g, (_, t) => (t === "t" ? "false" : "False")],
    [/\b([fF])alse\b/g, (_, f) => (f === "f" ? "true" : "True")],
    [/!(?=\w)|\bnot (?!in)/g, ""],
  ],
  arguments: [[/(?<=\w\(|, )(\w+), (\w+)(?=[,)](?![^\n]*(?:\{|:|=>)$))/gm, "$2, $1"]],
  "line-left-out": [
    [
      /^[ \t]+(?:\w+(?:\+\+|--| [-+]?= [^\n]*)|break|srand\(.*\)|(?:printf|puts|print|console\.log|System\.out\.print\w*)\(.*\)|(?:std::)?cout <<.*);?\n/gm,
      "",
    ],
  ],
  "lines-swapped": [[/^([ \t]+)(\w.*[^{:,(\n]\n)\1(?!else|case|\})(\w.*[^{:,(\n]\n)/gm, "$1$3$1$2"]],
  "wrong-block": [
    [/^[ \t]+(\w.*;\n)([ \t]*)\}\n/gm, "$2}\n$2$1", braces],
    [/^([ \t]*)\}\n\n?[ \t]*(\w.*;\n)/gm, "$1    $2$1}\n", braces],
    [/(?<=^( +) {4}\S.*[^:\n]\n)\1 {4}(\w.*[^:\n]\n)(?!\1 {4})/gm, "$1$2", python],
    [/(?<=^( +) {4}\S.*\n\n?)\1(?!el|except)(\w.*[^:\n]\n)/gm, "$1    $2", python],
  ],
  "own-language": [
    [/^(\s*(?:if|while) \(.*\))( \{)$/gm, "$1;$2", braces],
    [/(?<=scanf\(.*)&/g, "", c],
    [/\bawait /g, "", scripts],
    [/\blet (?=\w+ =)/g, "const ", scripts],
    [/Math\.floor/g, "Math.round", scripts],
    [/\bint\((input\([^()]*\))\)/g, "$1", python],
    [/\bf(?=["'])/g, "", python],
    [/\breturn (?=\w.*[(+])/g, ""],
  ],
  punctuation: [
    [/;$/gm, "", /\.(c|cpp|java)$/],
    [/:$/gm, "", python],
    [/\)(?=[;:]?$| \{$)/gm, ""],
    [/(?<=["'] *)["'](?=\);?$)/gm, ""],
    [/^[ \t]+\}\n/gm, "", braces],
  ],
  misspelling: [[/(?<=[(=<>,] ?)([a-z]{2})([a-z])((?!\2)[a-z])([a-z]+)\b(?![:(.])/g, "$1$3$2$4"]],
};

/** Every slip of every kind that fits the program. `code` is its text with comments and strings blanked out. */
export function slipsOf(file: string, source: string, code: string): Slip[] {
  const slips = Object.entries(rewrites).flatMap(([kind, ways]) =>
    ways.flatMap(([pattern, to, only]) =>
      only?.test(file) === false ? [] : [...rewritten(kind, source, code, pattern, to)],
    ),
  );
  const variables = [...new Set([...code.matchAll(/\b([a-z]\w*) = /g)].map(([, name = ""]) => name))];
  const another = (name: string): string => variables[(variables.indexOf(name) + 1) % variables.length] ?? name;
  const mention = new RegExp(`(?<=[<>=+-] |, )\\b(?:${variables.join("|")})\\b(?![.(]| =)`, "g");
  const typo =
    /(?<=["`].*)(?:Too low|Too high|Correct|Enter your guess|Attempts remaining|Game over|Final Score|Your guess|very close)/g;
  return [
    ...slips,
    ...rewritten("variable", source, code, mention, another),
    ...rewritten("typo", source, source, typo, (words) => words.slice(0, -2) + words.slice(-1)),
  ].filter((slip) => slip.source !== source);
}

function* rewritten(kind: string, source: string, code: string, pattern: RegExp, to: Rewrite[1]): Iterable<Slip> {
  for (const { index } of code.matchAll(pattern)) {
    const here = new RegExp(pattern.source, `${pattern.flags.replace("g", "")}y`);
    here.lastIndex = index;
    const changed = source.replace(here, to as string);
    yield { kind, source: changed, lines: changedLines(source, changed) };
  }
}

function changedLines(before: string, after: string): number[] {
  const [old, now] = [before.split("\n"), after.split("\n")];
  let head = 0;
  while (head < now.length && old[head] === now[head]) head++;
  let tail = 0;
  while (head + tail < Math.min(old.length, now.length) && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const count = now.length - head - tail;
  if (count > 0) return Array.from({ length: count }, (_, at) => head + at + 1);
  const isCode = (line: string): boolean => line.trim() !== "";
  return [now.slice(0, head).findLastIndex(isCode) + 1, head + now.slice(head).findIndex(isCode) + 1];
}
