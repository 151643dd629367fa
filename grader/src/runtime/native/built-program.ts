import pLimit from "p-limit";
import { converse } from "../../core/dialogue/dialogue.ts";
import { Patience } from "../../core/dialogue/patience.ts";
import { repeatable } from "../../core/dialogue/players.ts";
import type { Request } from "../../core/dialogue/request.ts";
import type { Plan, Player, Program, Session, ZeroedCopy } from "../../core/dialogue/types.ts";
import { TypingAhead } from "../../core/dialogue/typing-ahead.ts";
import { MachineError } from "../../core/errors.ts";
import { codeOf } from "../../core/program/language.ts";
import { say as runner } from "../../core/program/machine-messages.ts";
import { say } from "../../core/program/messages.ts";
import { notCalled } from "../../core/program/not-called.ts";
import { buildFailure, needsNewerTool, ProgramProblem } from "../../core/program/problem.ts";
import type { BuildOptions, FunctionShape, OpenProgram } from "../../core/program/runtime.ts";
import type { ProgramSource } from "../../core/program/submission.ts";
import type { SourceFile } from "../../core/result/types.ts";
import type { Host, Launch } from "./host.ts";
import { Hosts, type OwnLaunch } from "./hosts.ts";
import { blameSmallMemory } from "./memory-room.ts";
import { type Scratch, scratchFolder, withoutScratchFolders } from "./scratch.ts";
import { withShellCommands } from "./shell-commands.ts";
import { writeSources, writeStartingFiles } from "./site.ts";
import type { Confinement } from "./spawn.ts";
import type { Built, NativeLanguage, Toolchain } from "./toolchain.ts";

interface Setting extends BuildOptions, Confinement {
  language: NativeLanguage;
  zeroesVariables?: boolean;
}

/** A built program, and the processes that play its games. */
export class BuiltProgram implements OpenProgram {
  readonly #patience: Patience;
  readonly #typingAhead = new TypingAhead();
  readonly #calls = new Map<string, ReturnType<Built["prepareCall"]>>();
  readonly #games: Promise<unknown>[] = [];
  readonly #copies: BuiltProgram[] = [];
  /** Builds share the names of their scratch files. */
  readonly #oneBuildAtATime = pLimit(1);
  #warnings: Promise<string> | undefined;
  #zeroed: Promise<ZeroedCopy | undefined> | undefined;
  #hostWarnings = "";
  #isClosed = false;
  #folders = 0;

  static async build(
    source: ProgramSource,
    functions: readonly FunctionShape[],
    options: Setting,
  ): Promise<BuiltProgram> {
    const { language } = options;
    const { files } = source;
    const code = files.map(({ path, text }) => ({ path, text: codeOf(text, language) }));
    const toolchain = await language.native();
    const scratch = scratchFolder();
    let program: BuiltProgram | undefined;
    try {
      writeSources(scratch.path, files);
      const { sandbox, limits, packages, zeroesVariables } = options;
      const startingFiles = writeStartingFiles(scratch.path, source, language);
      const runsFromCopy = startingFiles !== undefined;
      const site = {
        folder: scratch.path,
        files,
        code,
        functions,
        packages,
        sandbox,
        limits,
        runsFromCopy,
        zeroesVariables,
      };
      const plain = await toolchain.build(site);
      const built = { ...plain, launch: withShellCommands(plain.launch, scratch.path, files) };
      const hosts = new Hosts(built.launch, options, startingFiles);
      program = new BuiltProgram(source, code, functions, toolchain, built, hosts, scratch, options);
      if (options.expectsWarnings && built.warnings) program.warnings().catch(() => {});
      await program.#start();
      return program;
    } catch (error) {
      await program?.close();
      scratch.remove();
      if (error instanceof MachineError) blameSmallMemory(error.message, options.limits);
      if (error instanceof ProgramProblem)
        await blameOurTools(error.details.toolOutput ?? "", code, toolchain, options);
      throw error;
    }
  }

  private constructor(
    readonly source: ProgramSource,
    readonly code: readonly SourceFile[],
    private readonly functions: readonly FunctionShape[],
    private readonly toolchain: Toolchain,
    private readonly built: Built,
    private readonly hosts: Hosts,
    private readonly scratch: Scratch,
    private readonly options: Setting,
  ) {
    this.#patience = new Patience(options.limits, toolchain.runsInVm);
  }

  play(plan: Plan, player: Player, onOutput?: (text: string) => void): Promise<Session> {
    const session = this.#playSurely({ plan, player, onOutput });
    this.#games.push(session.catch(() => {}));
    return session;
  }

  warnings(): Promise<string> {
    this.#warnings ??= this.built.warnings?.() ?? Promise.resolve(this.#hostWarnings.trim());
    return this.#warnings;
  }

  withFile(file: SourceFile): Promise<Program | undefined> {
    const swap = (each: SourceFile): SourceFile => (each.path === file.path ? file : each);
    const [entry, ...others] = this.source.files;
    return this.#copy({ ...this.source, files: [swap(entry), ...others.map(swap)] }, false);
  }

  async withZeroedVariables(need: "verdict" | "cause"): Promise<ZeroedCopy | undefined> {
    const { unsetVariables } = this.built;
    if (!unsetVariables || this.options.zeroesVariables || (this.options.isCopy && need === "cause")) return undefined;
    let suspects: Promise<string> | undefined;
    this.#zeroed ??= this.#copy(this.source, true).then(
      (program) => program && { program, suspects: () => (suspects ??= this.#oneBuildAtATime(unsetVariables)) },
    );
    return this.#zeroed;
  }

  async #copy(source: ProgramSource, zeroesVariables: boolean): Promise<Program | undefined> {
    try {
      const copy = await BuiltProgram.build(source, this.functions, { ...this.options, zeroesVariables, isCopy: true });
      this.#copies.push(copy);
      if (this.#isClosed) await copy.close();
      return copy;
    } catch (error) {
      if (error instanceof ProgramProblem) return undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#games);
    await Promise.allSettled([this.hosts.close(), this.#warnings, ...this.#copies.map((copy) => copy.close())]);
    this.scratch.remove();
  }

  async #playSurely(request: Request): Promise<Session> {
    if (this.#isClosed) throw new Error("A game was asked for after its program was closed.");
    const player = repeatable(request.player);
    const session = await this.#typingAhead.play({ ...request, player }, (each) => this.#playNow(each));
    const { uncrashable } = this.toolchain;
    const died = ({ ending }: Session) => ending.kind === "crashed" && ending.reason === "SIGSEGV";
    if (!uncrashable || !died(session)) return session;
    const final = await this.#playNow({ ...request, player });
    if (died(final)) throw new MachineError(runner.endedByMachine(uncrashable, "SIGSEGV"));
    return final;
  }

  async #playNow(request: Request): Promise<Session> {
    const { call } = request.plan;
    const shape = call && { names: call.names, arity: call.args.length, signature: call.signature };
    const prepared = shape && (await this.#prepareCall(shape, call.afterSetUp));
    if (prepared && "kind" in prepared) return notCalled(prepared, call?.names ?? [], this.code);
    const launch = this.#launchFor(request.plan, prepared?.launch);
    const work = (host: Host) => converse(host, this.#patience, { ...request, callTarget: prepared?.target });
    const session = await (launch ? this.hosts.launch(launch, work) : this.hosts.share(request.script, work)).catch(
      (error) => {
        if (error instanceof MachineError) blameSmallMemory(error.message, this.options.limits);
        throw error;
      },
    );
    if (session.call?.kind === "missing") return notCalled(session.call, call?.names ?? [], this.code);
    await blameOurTools(session.errorOutput, this.code, this.toolchain, this.options);
    this.#refuseMissingPackage(session);
    const problem = this.toolchain.whyNoMark?.(session);
    if (problem) throw problem;
    // A usage line may hold the program's own path.
    const turns = session.turns.map((turn) => ({ ...turn, output: withoutScratchFolders(turn.output) }));
    return { ...session, turns, errorOutput: withoutScratchFolders(session.errorOutput) };
  }

  /** Undefined where a waiting host will do. */
  #launchFor({ args = [], files, freshProcess }: Plan, forCall: Launch | undefined): OwnLaunch | undefined {
    const hasOtherFiles = files && files.length + (this.source.data?.length ?? 0) > 0;
    if (!forCall && !freshProcess && !this.options.freshProcesses && args.length === 0 && !hasOtherFiles)
      return undefined;
    const usual = forCall ?? this.built.launch;
    const launch = { ...usual, args: [...usual.args, ...args] };
    if (!hasOtherFiles) return launch;
    const name = `hilo-start-${this.#folders++}`;
    const source = { ...this.source, data: files };
    return { ...launch, startingFiles: writeStartingFiles(this.scratch.path, source, this.options.language, name) };
  }

  async #start(): Promise<void> {
    const greeting = await this.hosts.open();
    if (greeting.kind === "ready") {
      this.#hostWarnings = withoutScratchFolders(greeting.warnings);
      return;
    }
    const output = withoutScratchFolders(greeting.output);
    throw buildFailure((await this.built.rewordSyntaxError?.(output)) ?? output);
  }

  #prepareCall(shape: FunctionShape, afterSetUp = false): ReturnType<Built["prepareCall"]> {
    const key = JSON.stringify([shape, afterSetUp]);
    const prepared = this.#calls.get(key) ?? this.#oneBuildAtATime(() => this.built.prepareCall(shape, afterSetUp));
    this.#calls.set(key, prepared);
    return prepared;
  }

  #refuseMissingPackage({ ending, errorOutput }: Session): void {
    const name = ending.kind === "crashed" && this.options.language.missingPackage?.exec(errorOutput)?.[1];
    if (name)
      throw new ProgramProblem({ status: "error", diagnosis: "missing-package", message: say.missingPackage(name) });
  }
}

/** Throws if these errors come from this machine's lack, and not from the program. */
async function blameOurTools(
  errors: string,
  code: readonly SourceFile[],
  toolchain: Toolchain,
  { limits }: Setting,
): Promise<void> {
  if (!errors) return;
  blameSmallMemory(errors, limits);
  const feature = await toolchain.tooOldFor(errors, code.map(({ text }) => text).join("\n"));
  if (feature)
    throw needsNewerTool(feature.name, feature.needed, (await toolchain.tool()).version.replace(/ \(.*/, ""));
}
