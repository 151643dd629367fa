// The real packages open /dev/tty, which a grader does not have.
import type { Game } from "../game.ts";

interface QuestionOptions {
  limitMessage?: string;
  defaultInput?: unknown;
  cancel?: unknown;
}

function ask(game: Game, question: unknown): string | null {
  game.print(String(question ?? ""));
  return game.readLine();
}

export function promptSync(game: Game): unknown {
  const prompt = (question?: string | { ask?: string }, fallback?: unknown) => {
    const line = ask(game, typeof question === "object" ? question.ask : question);
    return line === "" && typeof fallback === "string" ? fallback : line;
  };
  return () => Object.assign(prompt, { hide: prompt });
}

export function readlineSync(game: Game): unknown {
  const question = (query?: unknown, options?: QuestionOptions): string =>
    (ask(game, query) ?? game.leave("exit 0")).trim() || String(options?.defaultInput ?? "");
  const number = (parse: (text: string) => number) => (query?: unknown, options?: QuestionOptions) => {
    for (;;) {
      const value = parse(question(query, options));
      if (!Number.isNaN(value)) return value;
      game.print(`${options?.limitMessage ?? "Input valid number, please."}\n`);
    }
  };
  let promptText = "> ";
  const keyIn = (query?: unknown): string => question(query).charAt(0);
  const keyInYN = (query = "Are you sure? "): boolean | string => {
    const key = keyIn(`${query.replace(/[\s:]*$/, "")} [y/n]: `);
    return /^[yn]$/i.test(key) ? key.toLowerCase() === "y" : key;
  };
  return {
    question,
    questionInt: number((text) => Number.parseInt(text, 10)),
    questionFloat: number(Number.parseFloat),
    prompt: () => question(promptText),
    setPrompt(text: string): void {
      promptText = text;
    },
    keyIn,
    keyInYN,
    keyInYNStrict(query?: string): boolean {
      for (;;) {
        const answer = keyInYN(query);
        if (typeof answer === "boolean") return answer;
      }
    },
    keyInPause: (query = "Continue...") => void keyIn(`${query} (Hit any key)`),
    keyInSelect(items: unknown[], query = "Choose one from list: ", options?: QuestionOptions): number {
      const lines = items.map((item, at) => `[${at + 1}] ${item}\n`).join("");
      game.print(`\n${lines}${options?.cancel === false ? "" : "[0] CANCEL\n"}\n`);
      for (;;) {
        const key = keyIn(`${query.replace(/[\s:]*$/, "")} [1...${items.length}]: `);
        if (/\d/.test(key) && Number(key) <= items.length) return Number(key) - 1;
      }
    },
    setDefaultOptions() {},
  };
}
