import type { Runtime } from "../core/program/runtime.ts";
import { languages } from "../languages/index.ts";
import { nativeRuntime } from "../runtime/native/index.ts";
import { chooseSandbox, type SandboxMode, type Work } from "../runtime/native/sandbox/choose.ts";
import { noSandbox, type Sandbox } from "../runtime/native/types.ts";

export type { SandboxMode };

/** The native runtime, confined as `--sandbox` asks. */
export async function chooseRuntime(mode: SandboxMode, work: Work): Promise<Runtime> {
  return thisMachine(await chooseSandbox(mode, work));
}

export function thisMachine(sandbox: Sandbox = noSandbox): Runtime {
  return nativeRuntime(languages, sandbox);
}
