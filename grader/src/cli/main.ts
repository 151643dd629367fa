import { Command, CommanderError } from "commander";
import { UserError } from "../core/errors.ts";
import { say as machine } from "../core/program/machine-messages.ts";
import { systemTroubleOf } from "../core/program/system-trouble.ts";
import { type Locale, render } from "../core/text/catalogue.ts";
import { phrases } from "../core/text/phrases.ts";
import { printable, spellOut } from "../core/text/printable.ts";
import type { CliContext, Installation } from "../grading/context.ts";
import { chooseLocale } from "../grading/locale.ts";
import { disarmCommands } from "../reports/ci-log.ts";
import { commands, groupOf } from "./commands.ts";
import { invocationOf } from "./invocation.ts";

const say = phrases("commandLine", { emptyArgument: "An argument is empty: give it a value, or leave it out." });

/** Runs one command line, and returns its exit code. */
export async function main(installation: Installation, argv: readonly string[]): Promise<number> {
  const context: CliContext = { ...installation, ...invocationOf(installation.root, process.env) };
  let exitCode = 0;
  let locale: Locale | undefined;
  const cli = new Command("hilo")
    .description("Learn to program by building a game, and mark that work.")
    .version(installation.version)
    .configureHelp({
      subcommandTerm: (command) => `${command.name()} ${command.usage().replace("[options]", "").trim()}`,
    })
    .exitOverride();
  for (const entry of commands) {
    const command = cli.command(entry.usage).description(entry.summary).helpGroup(groupOf(entry));
    for (const option of entry.options) command.addOption(option);
    if (entry.passesOptions) command.allowUnknownOption().allowExcessArguments();
    const examples = entry.examples?.map((example) => `  ${context.launcher} ${example}`);
    if (examples) command.addHelpText("after", `\nExamples:\n${examples.join("\n")}`);
    command.action(async () => {
      locale = command.opts().locale;
      // A script's unset variable must not stand for the current folder.
      if (command.args.includes("") && !entry.passesOptions) throw new UserError(say.emptyArgument);
      exitCode = await (await entry.load()).run(context, command.args, command.opts() as never, entry);
    });
  }
  cli.commandsGroup("Help:").helpCommand("help [command]", "list a command's options, with examples");
  watchOutput(() => chooseLocale(locale));
  try {
    await cli.parseAsync(argv, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    process.stderr.write(`${disarmCommands(printable(describe(error, chooseLocale(locale))), spellOut)}\n`);
    return 2;
  }
}

/** Output that is lost makes the exit code 2, whatever the marks. A reader that stops early, such as `head`, is no fault. */
function watchOutput(locale: () => Locale): void {
  let isLost = false;
  process.stdout.on("error", ({ code = "" }: NodeJS.ErrnoException) => {
    if (code === "EPIPE" || isLost) return;
    isLost = true;
    process.stderr.write(`${render(machine.outputLost(code), locale())}\n`);
    process.once("exit", () => {
      process.exitCode = 2;
    });
  });
  // There is nowhere left to say so, and the result may still reach stdout.
  process.stderr.on("error", () => {});
}

function describe(error: unknown, locale: Locale): string {
  if (error instanceof UserError) return render(error.text, locale);
  const trouble = systemTroubleOf(error);
  if (trouble) return render(trouble, locale);
  if (error instanceof Error && "syscall" in error) return error.message;
  return `hilo met a fault of its own. Please report it.\n${error instanceof Error ? error.stack : error}`;
}
