import type { Draft } from "./draft.ts";

// Each function changes the code that plays one role in the game, wherever `when` holds.

export function changeDraw(draft: Draft, when: string, value: string): void {
  if (when) draft.at("afterDraw", draft.when(when, draft.set("secret", value), draft.do("my.secret = $secret")));
  else draft.replace(/(?<=@beforeDraw\n.*? = )(?:[^,;()\n]|\([^;\n]*\))+/, () => draft.code(value));
}

export const low = "Too low!";
export const high = "Too high!";

/** Replaces words in the strings that hold them. */
export function changeWords(draft: Draft, when: string, changes: Record<string, string>): void {
  const words = Object.keys(changes).map((text) => text.replace(/[.?()]/g, "\\$&"));
  const strings = new RegExp(`"(${words.join("|")})((?: Try again\\.)?)((?:\\\\n)?)"`, "g");
  draft.replace(strings, (literal, text, advice, ending) => {
    // A hint in the wrong place is the other hint to the letter, so that only its place gives it away.
    const kept = changes[text] === low || changes[text] === high ? advice : "";
    return draft.either(when, `"${changes[text]}${kept}${ending}"`, literal);
  });
}

export function changeLimit(draft: Draft, when: string, limit: string): void {
  draft.need(draft.original.has("limit"));
  const uses =
    /(?<!(?:#define|const|const int|final int) )\b(?:MAX_ATTEMPTS|LIMIT)\b(?! = )|(?<!(?:ATTEMPTS|LIMIT) =? ?)\b7\b|(?<=range\(1, )8/g;
  draft.replace(uses, (found) => `${found === "8" ? "1 + " : ""}${draft.either(when, draft.code(`(${limit})`), "7")}`);
}

const shownNumbers = {
  countdown: /(?<=Attempts remaining: .*)(?:remaining|\w+ - attempts)/,
  revealed: /(?<=The number was .*)(?:secret|number)/,
  winningCount: /(?<=right number in [^;]{0,40})(?:\battempts?\b(?!\.)|7 - left)(?=\}| <<| \+|\))/,
  score: /100 - 10 \* attempts/,
  reportedSecret: /(?<=[rR]eport\()\w+(?=, attempts, .*won\);?$)(?<!function.*)/m,
  reportedCount: /(?<=[rR]eport\(.*, )attempts(?=, .*won\);?$)/m,
  reportedWin: /(?<=[rR]eport\(.*, )won(?=\);?$)/m,
};

/** In `value`, `$it` is the number that the program had there. */
export function changeNumber(draft: Draft, when: string, role: keyof typeof shownNumbers, value: string): void {
  draft.replace(shownNumbers[role], (found) =>
    draft.either(when, `(${draft.code(value.replaceAll("$it", `(${found})`))})`, found),
  );
}

const tests = {
  close: /(?:std::|Math\.)?abs\((?:guess - secret|secret - guess)\) <=? \w+/,
  outside: /guess <=? \w+ \|\| guess >=? \w+/,
};

export function changeTest(draft: Draft, when: string, role: keyof typeof tests, test: string): void {
  draft.replace(tests[role], (found) => draft.either(when, `(${draft.code(test)})`, found));
}

/** Leaves out the statement that prints `words`. */
export function omitLine(draft: Draft, when: string, words: string): void {
  draft.replace(
    new RegExp(`^( *)((?:print|System|console|std::cout|cout).*${words}.*)$`, "m"),
    (_, indent, statement) => draft.when(when ? `!(${when})` : "1 > 2", statement).replace(/^/gm, indent),
  );
}

/** Asks again, without counting an attempt. */
export function refuseGuess(draft: Draft, when: string, reply: string): void {
  draft.need(!/for .*attempt/.test(draft.original.source));
  draft.at("afterRead", draft.when(when, draft.say(reply), draft.do("continue")));
}

/** Makes the whole program one round of a longer one. */
export function offerReplay(draft: Draft, question = "Play again? (y/n) "): void {
  const { syntax, original } = draft;
  const round = draft.do(syntax.waitFor("playOnce()"));
  const rounds = [round, syntax.repeat(syntax.askYes(question), [round])];
  if (original.file.endsWith(".java")) {
    const main = syntax.routine({ name: "main", parameters: [], body: rounds, returnsNumber: false });
    draft.replace(
      /public static void main\(.*\)/,
      () => `${main.replaceAll("\n", "\n    ")}\n\n    static void playOnce()`,
    );
    return;
  }
  draft.replace(/(?<=(?:int|def|function) )main(?=\()/, () => "playOnce");
  if (original.file.endsWith(".py")) {
    draft.replace(/^ +main\(\)/m, () => rounds.join("\n").replace(/^/gm, "    "));
  } else if (/\.[jt]s$/.test(original.file)) {
    draft.replace(/^ +rl\.close\(\);\n/m, () => "");
    const main = { name: "main", parameters: [], body: [...rounds, "rl.close();"], returnsNumber: false, waits: true };
    draft.replace(/^main\(\);/m, (call) => `${syntax.routine(main)}\n${call}`);
  } else {
    draft.need(/return 0;\n\}\s*$/);
    draft.replace(
      /$/,
      () => `${syntax.routine({ name: "main", parameters: [], body: rounds, returnsNumber: true })}\n`,
    );
  }
}
