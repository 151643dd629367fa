// What is asked of a probe, and how its protocol spells that.
import { encodeDraws } from "./draws.ts";
import { toHex } from "./host.ts";
import type { Move, Plan, Player } from "./types.ts";

export interface Request {
  plan: Plan;
  /** The function to call, as this language's probe names it. */
  callTarget?: string;
  player: Player;
  /** The first moves, which the probe makes without asking. */
  ahead?: readonly Move[];
  /** Where those end by stopping: the `play` line, after which the probe needs to be told nothing. */
  script?: string;
  onOutput?: (text: string) => void;
}

export function playLine({ plan, callTarget, ahead = [] }: Request): string {
  const args = plan.call?.signature ? [] : (plan.call?.args ?? []);
  const call = plan.call ? `${plan.call.afterSetUp ? "+" : ""}${[callTarget, ...args].join(",")}` : "-";
  const options = optionsOf(plan, ahead.map(commandFor));
  return `play ${plan.run} ${Number(plan.lenient ?? false)} ${encodeDraws(plan.draws)} ${call}${options}`;
}

export function commandFor(move: Move): string {
  if (move.kind === "line") return `line ${move.draws ? encodeDraws(move.draws) : "="} ${oneLine(move.line)}`;
  return move.kind === "stop" ? "stop" : "eof";
}

export const oneLine = (text: string): string => text.replace(/[\n\0]/g, " ");

/** The words that end a `play` line. `ahead` holds the answers to its first waits. */
function optionsOf({ input, collects = [], call }: Plan, ahead: readonly string[]): string {
  const options = [
    ahead.length > 0 && `ahead=${ahead.map(toHex).join(":")}`,
    input !== undefined && "batch=1",
    collects.length > 0 && `collect=${collects.map(toHex).join(":")}`,
    call?.signature && `values=${toHex(JSON.stringify(call.args))}`,
  ];
  return options.map((option) => (option ? ` ${option}` : "")).join("");
}
