import type { Text } from "@hilo/grader";
import { phrases } from "@hilo/grader/phrases";
import type { Passages, Terms } from "@hilo/referee/rules";

export const passages: Passages = { lessons, programs };

function lessons(terms: Terms): Record<string, readonly Text[]> {
  const { min, max, close, secret, attempts, has, code, isUsual } = terms;
  const [below, above] = [secret - close, secret + close];
  const edges = [below - 1, below, above, above + 1, secret];
  const tried = attempts.count < 3 ? [below, above] : edges.slice(0, attempts.count);
  const english = {
    game: [
      `from ${min} to ${max}`,
      `player ${attempts.word} attempts`,
      `the secret is ${secret}. Copy`,
      `or ${attempts.word} have been made`,
      `is ${close > 1 ? `1 to ${close}` : 1} away`,
      `is ${close + 1} or more`,
      isUsual("correct") ? "the `Congratulations!` line with" : `${code("correct", { attempts: "N" })}, where N is`,
      `right ${attempts.ordinal} guess`,
      `Only ${below} and ${above}`,
    ],
    replay: [
      has("replay")
        ? "very close, and offers another round at the end. One round is worth 70 points, and playing again 30."
        : "very close. It is worth 70 points.",
      has("replay") ? "marks one round; leave out `--phase 1` to mark both phases." : "marks it.",
    ],
  };
  return {
    ...phrases("veryClosePassages", english, terms),
    code: [code("loss"), code("again"), `--secret ${secret} --guesses ${tried.join(",")}`],
  };
}

function programs({ min, max, close, attempts }: Terms): string[] {
  const count = max - min + 1;
  return [
    `from ${min} to ${max}`,
    `up to ${attempts.word} guesses`,
    `MAX_ATTEMPTS = ${attempts.count}`,
    `CLOSE_DISTANCE = ${close}`,
    `MAX_ATTEMPTS ${attempts.count}`,
    `CLOSE_DISTANCE ${close}`,
    `randint(${min}, ${max})`,
    `${min} + rand() % ${count}`,
    `${min} + std::rand() % ${count}`,
    `${min} + Math.floor(Math.random() * ${count})`,
    `${min} + generator.nextInt(${count})`,
  ];
}
