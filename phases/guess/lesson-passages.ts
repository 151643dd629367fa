import type { Text } from "@hilo/grader";
import { phrases } from "@hilo/grader/phrases";
import { counted, type Terms } from "@hilo/referee/rules";

export function lessonPassages(terms: Terms): Record<string, readonly Text[]> {
  const { min, max, easy, medium, hard, secret, attempts, has, numberOf, guess, code, isUsual } = terms;
  const later = ["difficulty", "limit", "score", "report"].map(numberOf);
  const won = Math.min(4, attempts.count);
  // On the hardest level, most secrets are above this.
  const lowOnHard = 2 * (medium - min) < hard - min ? medium : min + Math.floor((hard - min) / 5);
  const reach = 2 ** attempts.count - 1;
  const counts = (has("difficulty") ? [easy, medium, hard] : [max]).map((top) => top - min + 1);
  const phaseCount = counted(terms.phaseCount).word;
  const step = has("difficulty") ? 3 : 2;
  const english = {
    secret: [
      terms.phaseCount > 1 ? `over ${phaseCount} phases, all in` : "in",
      `from ${min} to ${max}`,
      `not ${min} and ${max}: ${has("difficulty") ? "you will need other ranges later" : "then it works for any range"}`,
      `with ${min} and ${max}`,
      has("feedback") ? "fine until phase 3" : "fine",
    ],
    input: [`ask ${code("prompt")}${isUsual("prompt") ? " with a space after the colon" : ""}`, `types ${guess(50)}`],
    feedback: [
      `after one guess.${has("loop") ? " Trying again comes in phase 4." : ""}`,
      `the secret ${secret}`,
      `try ${secret - 1}, ${secret} and ${secret + 1}`,
    ],
    loop: [
      `is read.${later.slice(1).some(Boolean) ? " You will print the count in later phases." : ""}`,
      `type letters.${has("report") ? ` Phase ${numberOf("report")} deals with those.` : ""}`,
    ],
    difficulty: [
      `${easy}, ${medium} or ${hard}`,
      `${easy} for choice 1, ${medium} for choice 2 and ${hard} for`,
      isUsual("medium") ? "as Medium" : "as choice 2",
      `from ${min} to \`top\``,
      `guess of ${easy + 1} must`,
      `guess of ${lowOnHard} should`,
    ],
    limit: [
      `${attempts.capital} attempts`,
      `player ${attempts.word} guesses`,
      `all ${attempts.word}.`,
      `with the value ${attempts.count}`,
      `the ${attempts.ordinal} guess`,
      isUsual("remaining")
        ? `${code("remaining", { left: "" })} and the number left`
        : `${code("remaining", { left: "N" })} with the number left for N`,
      `A lost game${has("difficulty") ? ", from just after the menu" : ""}:`,
      `Is ${attempts.word} fair?`,
      `and so on${attempts.count === 7 ? ": 15, 31, 63, and" : ", which makes"} ${reach} for ${attempts.word} guesses`,
      halving(reach, counts, isUsual("easy", "medium", "hard")),
    ],
    score: [
      isUsual("score")
        ? `There are four spaces before the colon${has("report") ? `, so that it will line up in phase ${numberOf("report")}'s report` : ""}.`
        : "Copy its words exactly.",
      `a win in ${attempts.word}`,
      `A win in ${counted(won).word} attempts${has("difficulty") ? ", from just after the menu" : ""}:`,
      `score 90 and ${100 - 10 * won}`,
    ],
    report: [
      has("difficulty")
        ? `2. \`chooseDifficulty()\` prints the menu, reads the choice, and returns ${easy}, ${medium} or ${hard}. Move those lines out of \`main\`, and call it there instead.\n3.`
        : "2.",
      has("score") ? "four parameters. The score line moves into it." : "three parameters.",
      `${step + 1}. Call the report ${callingTheReport(terms)}`,
      `won in ${counted(won).word} attempts`,
      isUsual("reportBorder", "reportDivider", "reportTitle")
        ? "Each ruled line is 31 characters long, and the title has 9 spaces before it."
        : "Copy each line exactly.",
      has("limit")
        ? `The end of a lost game. You may word ${isUsual("reportLoss") ? "its `Result` line" : code("reportLoss")} as you like.`
        : "",
      has("difficulty") ? "for the menu and the guesses" : "for the guesses",
      has("limit")
        ? "Win a game and lose a game with `pnpm play`, and read both reports."
        : "Win a game with `pnpm play`, and read the report.",
      `all ${phaseCount} phases`,
    ],
    marking: later.slice(0, -1).map((number) => `phases 1 to ${number}`),
  };
  return {
    ...phrases("guessPassages", english, terms, { won, lowOnHard, reach, counts, step }),
    code: [
      ...["low", "high", "correct", "choice"].map((key) => code(key)),
      ...later.map((number) => `--phase ${number}`),
      has("difficulty") ? "chooseDifficulty=choose_difficulty, printGameReport" : "printGameReport",
      `(number, attempts, ${has("score") ? "score, " : ""}won)`,
    ],
  };
}

function halving(reach: number, counts: readonly number[], hasUsualNames: boolean): string {
  const names = hasUsualNames ? ["Easy", "Medium", "Hard"] : ["level 1", "level 2", "level 3"];
  const lost = counts.findIndex((count) => count > reach);
  if (lost < 0) return `So halving always wins${counts.length > 1 ? ", at every level" : " this game"}.`;
  const luck = `finds at most ${reach} of the ${counts[lost]} secrets, and even a perfect player needs luck.`;
  if (lost === 0) return `So ${counts.length > 1 ? `even on ${names[0]}, ` : ""}halving ${luck}`;
  return `So halving always wins ${names.slice(0, lost).join(" and ")}. On ${names[lost]} it ${luck}`;
}

function callingTheReport({ has }: Terms): string {
  if (!has("limit")) return "below the loop. This game can only end in a win, so `won` is always true there.";
  const scoring =
    " Make `score` above the `if` that tests for a win, so that it exists for both, and let a loss score 0.";
  return `after a win and after a loss.${has("score") ? scoring : ""}`;
}
