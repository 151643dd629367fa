import { basename } from "node:path";
import { isOutsideSignal, type Stall } from "../../core/dialogue/host.ts";
import { MachineError } from "../../core/errors.ts";
import { say } from "../../core/program/machine-messages.ts";
import { signalOf } from "./signals.ts";
import { type Confinement, spawn } from "./spawn.ts";
import type { Command } from "./types.ts";
import { watch } from "./watchdog.ts";

export interface ToolRun {
  succeeded: boolean;
  /** It was ended for using too much time. */
  overran: boolean;
  output: string;
}

const OUTPUT_BYTES = 64_000;
const sandboxTrouble = /^(bwrap|unshare|prlimit|setpriv): /;
const machineTrouble = /(fatal error|ld|as): .*(No space left on device|Disk quota exceeded|Killed signal terminated)/i;

/** Runs a compiler or a type checker to its end. Throws a `MachineError` if the machine ends it first. */
export async function runTool(command: Command, confinement: Confinement): Promise<ToolRun> {
  const child = spawn(command, confinement);
  const chunks: Buffer[] = [];
  let size = 0;
  let stall: Stall | undefined;
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk: Buffer) => {
      if (size < OUTPUT_BYTES) chunks.push(chunk);
      size += chunk.length;
    });
  }
  child.stdin.end();
  const watchdog = watch(child.pid, confinement.limits.buildCpuMs, (kind) => {
    stall = kind;
    child.kill();
  });
  const exit = await child.exited;
  watchdog.stop();
  const output = Buffer.concat(chunks).toString("utf8", 0, OUTPUT_BYTES);
  const outsideSignal = !stall && isOutsideSignal(signalOf(exit)) ? signalOf(exit) : undefined;
  const reason = exit.failure ?? outsideSignal ?? (exit.code === 0 ? undefined : machineTrouble.exec(output)?.[2]);
  if (reason) throw new MachineError(say.endedByMachine(basename(command.file), reason));
  if (exit.code !== 0 && sandboxTrouble.test(output)) throw new MachineError(say.cannotStart(output.trim()));
  if (stall === "starved") throw new MachineError(say.tooBusy);
  return { succeeded: exit.code === 0, overran: stall !== undefined, output };
}
