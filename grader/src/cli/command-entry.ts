import type { Option } from "commander";
import type { CommandName } from "../core/command-names.ts";
import type { CliContext } from "../grading/context.ts";

export interface CommandEntry {
  /** The name and its arguments, as commander spells them. */
  usage: CommandName | `${CommandName} ${string}`;
  summary: string;
  options: readonly Option[];
  /** Leaves options that are not listed in `args`, for the command to read. */
  passesOptions?: boolean;
  examples?: readonly string[];
  load(): Promise<{ run(context: CliContext, args: string[], flags: never, entry: CommandEntry): Promise<number> }>;
}
