// Takes the place of probes/node/channel.ts.
import type { Halt } from "../../../runtime/browser/protocol.ts";
import type { Turn } from "../../../runtime/browser/worker/turn.ts";

export { toHex } from "../../../runtime/browser/worker/turn.ts";

/** Thrown through the program's code when its turn is over. */
export const leaving = Symbol("leaving");

export const channel: { turn: Turn; onError(error: unknown): void } = { turn: undefined as never, onError() {} };

export function leave(halt?: Halt): never {
  channel.turn.halt ??= halt;
  throw leaving;
}

export const lack = (name: string): never => leave({ lacks: "facility", name });
export const exitHost = (): never => leave("ended");
export const receive = (): string => channel.turn.receive() ?? leave();
export const release = (): void => {};
export const mark = (marker: string): void => channel.turn.mark(marker);

export function send(data: string | Uint8Array): void {
  channel.turn.write(data);
  if (channel.turn.isOver()) leave();
}
