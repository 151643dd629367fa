import { PROGRAM_FOLDER } from "../../../../runtime/browser/protocol.ts";
import { channel } from "../channel.ts";
import { EventEmitter } from "./events.ts";

const defer = queueMicrotask.bind(globalThis);

export function nextTick(callback: (...values: unknown[]) => void, ...values: unknown[]): void {
  defer(() => {
    try {
      if (!channel.turn.isOver() || channel.turn.halt === "paused") callback(...values);
    } catch (error) {
      channel.onError(error);
    }
  });
}

/** What every game's `process` inherits. */
export const hostProcess = Object.assign(new EventEmitter(), {
  nextTick,
  execPath: "/usr/bin/node",
  env: { USER: "student", HOME: PROGRAM_FOLDER },
  platform: "linux",
  pid: 5_000_000,
  version: "v20.19.0",
  versions: { node: "20.19.0" },
  cwd: () => PROGRAM_FOLDER,
  emitWarning() {},
}) as unknown as NodeJS.Process;
