import { Command, CommanderError } from "commander";
import { UserError } from "../errors.ts";
import { type Locale, render } from "../text/catalogue.ts";
import { printable } from "../text/printable.ts";
import { commands } from "./commands.ts";
import type { CliContext, Installation } from "./context.ts";
import { chooseLocale } from "./locale.ts";

/** Runs one command line, and returns its exit code. */
export async function main(installation: Installation, argv: readonly string[]): Promise<number> {
  const context = contextOf(installation, process.env);
  let exitCode = 0;
  let locale: Locale | undefined;
  const cli = new Command("hilo")
    .description("Learn to program by building a game, and mark that work.")
    .version(installation.version)
    .exitOverride();
  for (const entry of commands) {
    const command = cli.command(entry.usage).description(entry.summary);
    for (const option of entry.options) command.addOption(option);
    if (entry.passesOptions) command.allowUnknownOption().allowExcessArguments();
    const examples = entry.examples?.map((example) => `  ${context.launcher} ${example}`);
    if (examples) command.addHelpText("after", `\nExamples:\n${examples.join("\n")}`);
    command.action(async () => {
      locale = command.opts().locale;
      exitCode = await (await entry.load()).run(context, command.args, command.opts() as never);
    });
  }
  // A reader that stops early, such as `head`, is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  try {
    await cli.parseAsync(argv, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    process.stderr.write(`${printable(describe(error, chooseLocale(locale)))}\n`);
    return 2;
  }
}

function contextOf(installation: Installation, env: NodeJS.ProcessEnv): CliContext {
  // pnpm runs our own scripts from the package's folder. Someone else's script keeps the folder that it chose.
  const isOurScript = env.npm_lifecycle_script?.includes("bin/hilo.js") ?? false;
  return {
    ...installation,
    cwd: (isOurScript && env.INIT_CWD) || process.cwd(),
    launcher: isOurScript ? pnpmCommand(env) : "hilo",
  };
}

/** Someone who came through npx may have no `pnpm` to type. */
function pnpmCommand({ npm_execpath = "", npm_config_user_agent = "" }: NodeJS.ProcessEnv): string {
  const version = /^pnpm\/(\S+)/.exec(npm_config_user_agent)?.[1];
  return npm_execpath.includes("_npx") && version ? `npx --yes pnpm@${version}` : "pnpm";
}

function describe(error: unknown, locale: Locale): string {
  if (error instanceof UserError) return render(error.text, locale);
  if (error instanceof Error && "syscall" in error) return error.message;
  return `hilo met a fault of its own. Please report it.\n${error instanceof Error ? error.stack : error}`;
}
