import type { Game } from "../../../../../probes/node/game.ts";
import { lack } from "../channel.ts";
import { format, inspect } from "./util.ts";

export function consoleOf({ stdout, stderr }: Game): object {
  let indent = "";
  const writer =
    (stream: Game["stdout"]) =>
    (...values: unknown[]): void => {
      const text = values.length === 1 && typeof values[0] === "string" ? values[0] : format(...values);
      stream.write(`${indent ? text.replace(/^/gm, indent) : text}\n`);
    };
  const [log, error] = [writer(stdout), writer(stderr)];
  const absent = ["table", "count", "timeEnd", "timeLog"].map((name) => [name, () => lack(`console.${name}`)]);
  return {
    ...Object.fromEntries(absent),
    ...{ log, info: log, debug: log, error, warn: error, trace: error, clear() {}, time() {} },
    dir: (value: unknown) => log(inspect(value)),
    assert: (holds: unknown, ...values: unknown[]) => holds || error("Assertion failed", ...values),
    group(...label: unknown[]): void {
      if (label.length > 0) log(...label);
      indent += "  ";
    },
    groupEnd(): void {
      indent = indent.slice(2);
    },
  };
}
