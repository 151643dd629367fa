import { UserError } from "../../../core/errors.ts";
import { noSandbox, type Sandbox } from "../types.ts";
import { tryBubblewrap } from "./trial.ts";

export type SandboxMode = "auto" | "require" | "off";

export interface Work {
  /** Other people's programs, which `auto` does not run unconfined. */
  isClass: boolean;
  /** Paths to keep out of sight even if they lie inside a system or tool folder, such as the class itself. */
  hidden?: readonly string[];
}

export async function chooseSandbox(mode: SandboxMode, { isClass, hidden = [] }: Work): Promise<Sandbox> {
  if (mode === "off") return noSandbox;
  const trial = await tryBubblewrap(hidden);
  if ("sandbox" in trial) return trial.sandbox;
  if (mode === "auto" && !isClass) return noSandbox;
  const need = mode === "require" ? "--sandbox require needs a sandbox" : "A class is graded in a sandbox";
  throw new UserError(
    `${need}, but ${trial.obstacle}. ${trial.remedy}, or pass --sandbox off to let the programs run with all your rights.`,
  );
}
