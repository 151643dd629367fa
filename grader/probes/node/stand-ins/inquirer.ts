// inquirer redraws its question at each key. Here a question is printed once and answered with a line.
import type { Game } from "../game.ts";
import { type Choice, choiceFor, choicesOf, menuOf, Separator } from "./choices.ts";

type Answers = Record<string, unknown>;

interface Question {
  message?: string;
  default?: unknown;
  choices?: readonly unknown[];
  min?: number;
  max?: number;
  required?: boolean;
  filter?(value: unknown): unknown;
  validate?(value: unknown): unknown;
}

/** An answer, or why the line is none. */
type Reading = { value: unknown } | { refusal: string };
type Reader = (line: string, question: Question, choices: readonly Choice[]) => Reading;

const readText: Reader = (line, question) => {
  const value = line || String(question.default ?? "");
  return question.required && !value ? { refusal: "You must provide a value" } : { value };
};

const readChoice: Reader = (line, question, choices) => {
  const preset = choices.find(({ value }) => value === question.default) ?? choices[Number(question.default) || 0];
  const choice = line.trim() ? choiceFor(line, choices) : preset;
  return choice ? { value: choice.value } : { refusal: "Please enter a valid choice" };
};

const readers = {
  input: readText,
  password: readText,
  number(line, { default: preset, min = -Infinity, max = Infinity, required }) {
    if (!line.trim() && (preset !== undefined || !required)) return { value: preset };
    const value = line.trim() ? Number(line) : Number.NaN;
    if (Number.isNaN(value)) return { refusal: "You must provide a valid numeric value" };
    return value < min || value > max ? { refusal: `Value must be between ${min} and ${max}` } : { value };
  },
  confirm: (line, question) => ({ value: /^[yn]/i.test(line) ? /^y/i.test(line) : question.default !== false }),
  list: readChoice,
  select: readChoice,
  rawlist: readChoice,
  expand: readChoice,
  checkbox: (line, _, choices) => ({
    value: line.split(",").flatMap((part) => (part.trim() ? (choiceFor(part, choices)?.value ?? []) : [])),
  }),
} satisfies Record<string, Reader>;

type Kind = keyof typeof readers;

async function ask(game: Game, kind: string, question: Question): Promise<unknown> {
  // In the words of a missing package, so that the program gets no mark rather than a crash of its own.
  if (!Object.hasOwn(readers, kind)) throw new Error(`Cannot find package '@inquirer/${kind}'`);
  const choices = choicesOf(question.choices ?? []);
  const hint = kind === "confirm" ? ` (${question.default === false ? "y/N" : "Y/n"})` : "";
  // Output that follows the call without waiting for it comes first, as it does with the real one.
  await Promise.resolve();
  for (;;) {
    game.print(`? ${question.message}${hint}${choices.length > 0 ? `\n${menuOf(choices)}  Answer:` : ""} `);
    const reading: Reading = readers[kind as Kind](game.readLine() ?? game.leave("exit 0"), question, choices);
    const value = "value" in reading && (question.filter ? await question.filter(reading.value) : reading.value);
    const verdict = "refusal" in reading ? reading.refusal : question.validate ? await question.validate(value) : true;
    if (verdict === true) return value;
    game.print(`>> ${verdict || "You must provide a valid value"}\n`);
  }
}

/** One of the packages `@inquirer/input`, `@inquirer/select` and so on. */
export function inquirerPrompt(game: Game, kind: string): unknown {
  const prompt = (question: Question) => ask(game, kind, question);
  return Object.assign(prompt, { default: prompt, Separator });
}

export function inquirerPrompts(game: Game): unknown {
  const kinds = [...Object.keys(readers), "editor", "search"];
  return { ...Object.fromEntries(kinds.map((kind) => [kind, inquirerPrompt(game, kind)])), Separator };
}

export function inquirer(game: Game): unknown {
  async function prompt(questions: Answers | Answers[], given: Answers = {}): Promise<Answers> {
    const answers = { ...given };
    const resolve = async (setting: unknown) => (typeof setting === "function" ? setting(answers) : setting);
    const withAnswers = (check: unknown) =>
      typeof check === "function" ? (value: unknown) => check(value, answers) : undefined;
    for (const each of listOf(questions)) {
      const name = String(each.name);
      if ((name in answers && !each.askAnswered) || ("when" in each && !(await resolve(each.when)))) continue;
      answers[name] = await ask(game, String(each.type ?? "input"), {
        ...each,
        message: (await resolve(each.message)) ?? `${name}:`,
        default: await resolve(each.default),
        choices: await resolve(each.choices),
        filter: withAnswers(each.filter),
        validate: withAnswers(each.validate),
      });
    }
    return answers;
  }
  const module = { prompt, createPromptModule: () => prompt, registerPrompt() {}, Separator };
  return { ...module, default: module };
}

/** `prompt` takes a list of questions, one question, or questions by their names. */
function listOf(questions: Answers | Answers[]): Answers[] {
  if (Array.isArray(questions)) return questions;
  if (typeof questions.name === "string") return [questions];
  return Object.entries(questions).map(([name, question]) => ({ ...Object(question), name }));
}
