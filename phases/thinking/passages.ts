import type { Text } from "@hilo/grader";
import { phrases } from "@hilo/grader/phrases";
import { counted, type Passages, type Terms } from "@hilo/referee/rules";

export const passages: Passages = { lessons, programs, prune };

function lessons(terms: Terms): Record<string, readonly Text[]> {
  const { min, max, secret, has, code } = terms;
  const optional = terms.phaseCount - 1;
  const extra =
    optional === 1
      ? " One optional phase after it adds 10."
      : ` ${counted(optional).capital} optional phases after it add 10 each.`;
  const english = {
    game: [
      `worth 100 points.${optional > 0 ? extra : ""}`,
      `from ${min} to ${max}`,
      `the secret is ${secret}. Copy`,
      `marks the game.${optional > 0 ? ` Leave out \`--phase 1\` to mark the optional ${optional > 1 ? "phases" : "phase"} too.` : ""}`,
    ],
    warning: [
      `below ${min} or above ${max}`,
      `guesses ${min} and ${max}`,
      `since ${min - 1} is`,
      has("warning") ? "The secret, the opening line and the warning must all" : "The secret and the opening line must",
    ],
  };
  return { ...phrases("thinkingPassages", english, terms), code: [code("prompt")] };
}

function programs({ min, max, secret }: Terms): string[] {
  const count = max - min + 1;
  return [
    `from ${min} to ${max}`,
    `SECRET ${secret}`,
    `SECRET = ${secret}`,
    `guess < ${min} || guess > ${max}`,
    `guess < ${min} or guess > ${max}`,
    `${min} + random() % ${count}`,
    `${min} + std::rand() % ${count}`,
    `${min} + Math.floor(Math.random() * ${count})`,
    `randint(${min}, ${max})`,
    `${min} + generator.nextInt(${count})`,
  ];
}

function prune({ has }: Terms, program: string): string {
  return has("warning") ? program : program.replace(/if .*\n.*Out of range!.*\n *(?:\} else |el(?=if))/, "");
}
