// readline keeps its open question private, under a symbol that an interface has only once it has asked.
import type { Interface } from "node:readline";

let key: symbol | null | undefined;

/** Should a later Node move the symbol, every interface counts as asking, so that no time limit fails anybody. */
export function hasOpenQuestion(terminal: Interface): boolean {
  key ??= keyOf(terminal);
  if (key === undefined) key = keyOfTrialInterface() ?? null;
  return !key || Boolean(Reflect.get(terminal, key));
}

export function dropQuestion(terminal: Interface): void {
  const own = keyOf(terminal);
  if (own) Reflect.set(terminal, own, null);
}

function keyOf(terminal: Interface): symbol | undefined {
  return Object.getOwnPropertySymbols(terminal).find(({ description }) => description === "_questionCallback");
}

function keyOfTrialInterface(): symbol | undefined {
  const trial: Interface = new (require("node:readline").Interface)({
    input: new (require("node:stream").PassThrough)(),
  });
  trial.question("", () => {});
  trial.close();
  return keyOf(trial);
}
