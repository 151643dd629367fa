import { converse } from "../../core/dialogue/dialogue.ts";
import { Patience } from "../../core/dialogue/patience.ts";
import type { Request } from "../../core/dialogue/request.ts";
import type { Plan, Player, Program, Session, ZeroedCopy } from "../../core/dialogue/types.ts";
import { TypingAhead } from "../../core/dialogue/typing-ahead.ts";
import { codeOf, type Language } from "../../core/program/language.ts";
import { notCalled } from "../../core/program/not-called.ts";
import { buildFailure, ProgramProblem } from "../../core/program/problem.ts";
import type { BuildOptions, FunctionShape, OpenProgram } from "../../core/program/runtime.ts";
import type { ProgramSource } from "../../core/program/submission.ts";
import type { SourceFile } from "../../core/result/types.ts";
import { cannotCheck } from "./lacks.ts";
import { PROGRAM_FOLDER } from "./protocol.ts";
import { ReplayingHost } from "./replaying-host.ts";
import type { BrowserToolchain, Built, Launch } from "./toolchain.ts";
import type { Workshop } from "./workshop.ts";

export interface Setting extends BuildOptions {
  language: Language;
  toolchain: BrowserToolchain;
  workshop: Workshop;
  zeroesVariables?: boolean;
  /** Once it is aborted, every game fails with its reason. */
  signal: AbortSignal | undefined;
}

const withoutFolder = (text: string): string => text.replaceAll(`${PROGRAM_FOLDER}/`, "");

export class BrowserProgram implements OpenProgram {
  readonly #patience: Patience;
  readonly #typingAhead = new TypingAhead();
  readonly #calls = new Map<string, ReturnType<Built["prepareCall"]>>();
  #warnings: Promise<string> | undefined;
  #zeroed: Promise<ZeroedCopy> | undefined;
  #isClosed = false;

  static async build(
    source: ProgramSource,
    functions: readonly FunctionShape[],
    setting: Setting,
  ): Promise<BrowserProgram> {
    const { language, toolchain, workshop, limits, signal } = setting;
    signal?.throwIfAborted();
    const code = source.files.map(({ path, text }) => ({ path, text: codeOf(text, language) }));
    const built = await toolchain.build(
      { ...source, code, functions, memoryMb: limits.memoryMb, zeroesVariables: setting.zeroesVariables },
      workshop.toolsUntil(signal),
    );
    const greeting = await workshop.open(built.launch);
    if (greeting.kind === "broken") {
      const output = withoutFolder(greeting.output);
      throw buildFailure((await built.rewordSyntaxError?.(output)) ?? output);
    }
    const warnings = async () => withoutFolder(greeting.warnings).trim();
    const program = new BrowserProgram(source, code, functions, { warnings, ...built }, setting);
    if (setting.expectsWarnings) program.warnings().catch(() => {});
    return program;
  }

  private constructor(
    readonly source: ProgramSource,
    readonly code: readonly SourceFile[],
    private readonly functions: readonly FunctionShape[],
    private readonly built: Built & Required<Pick<Built, "warnings">>,
    private readonly setting: Setting,
  ) {
    this.#patience = new Patience(setting.limits);
  }

  async play(plan: Plan, player: Player, onOutput?: (text: string) => void): Promise<Session> {
    const { call } = plan;
    const shape = call && { names: call.names, arity: call.args.length, signature: call.signature };
    const prepared = shape && (await this.#prepareCall(shape, call.afterSetUp));
    if (prepared && "kind" in prepared) return notCalled(prepared, call?.names ?? [], this.code);
    const request = { plan, player, onOutput, callTarget: prepared?.target };
    const launch = prepared?.launch ?? this.built.launch;
    const playNow = () => this.#typingAhead.play(request, (each) => this.#converse(launch, each));
    // A game that someone is watching may wait for them, and must not hold up the others.
    const session = await (onOutput ? playNow() : this.setting.workshop.oneGameAtATime(playNow));
    if (session.call?.kind === "missing") return notCalled(session.call, call?.names ?? [], this.code);
    return this.#asOnTheCommandLine(session, plan);
  }

  warnings(): Promise<string> {
    this.#warnings ??= this.built.warnings();
    return this.#warnings;
  }

  async withFile(file: SourceFile): Promise<Program | undefined> {
    const swap = (each: SourceFile): SourceFile => (each.path === file.path ? file : each);
    const [entry, ...others] = this.source.files;
    try {
      const source = { ...this.source, files: [swap(entry), ...others.map(swap)] } as const;
      return await BrowserProgram.build(source, [], { ...this.setting, expectsWarnings: false });
    } catch (error) {
      if (error instanceof ProgramProblem && error.details.status === "build-failed") return undefined;
      throw error;
    }
  }

  async withZeroedVariables(need: "verdict" | "cause"): Promise<ZeroedCopy | undefined> {
    const { toolchain, zeroesVariables, isCopy } = this.setting;
    if (!toolchain.hasUnsetVariables || zeroesVariables || (isCopy && need === "cause")) return undefined;
    const setting = { ...this.setting, expectsWarnings: false, zeroesVariables: true };
    this.#zeroed ??= BrowserProgram.build(this.source, this.functions, setting).then((program) => ({
      program,
      suspects: async () => "",
    }));
    return this.#zeroed;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
  }

  async #converse(launch: Launch, request: Request): Promise<Session> {
    const { workshop, signal } = this.setting;
    signal?.throwIfAborted();
    if (this.#isClosed) throw new Error("A game was asked for after its program was closed.");
    const { args = [], files = this.source.data ?? [] } = request.plan;
    const host = new ReplayingHost(workshop, launch, { args, files });
    const abort = () => host.fail(signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      return await converse(host, this.#patience, request);
    } catch (error) {
      throw host.trouble ?? error;
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  #asOnTheCommandLine(session: Session, plan: Plan): Session {
    const errorOutput = withoutFolder(session.errorOutput);
    // A usage line may hold the program's own path.
    const turns = session.turns.map((turn) => ({ ...turn, output: withoutFolder(turn.output) }));
    if (session.ending.kind !== "crashed") return { ...session, turns, errorOutput };
    // The instructor's machine may have the package.
    const name = this.setting.language.missingPackage?.exec(errorOutput)?.[1];
    if (name) throw cannotCheck({ lacks: "facility", name }, errorOutput);
    if (session.ending.reason !== "STACK") return { ...session, turns, errorOutput };
    // Past the end of input, or on input that it cannot read, a program that asks again by calling itself never stops.
    const isEndless = plan.expectsRunaway || session.turns.some(({ input }) => input === null);
    if (!isEndless) throw cannotCheck({ lacks: "depth" });
    return { ...session, turns, errorOutput, ending: { kind: "crashed", reason: "SIGSEGV" } };
  }

  #prepareCall(shape: FunctionShape, afterSetUp = false): ReturnType<Built["prepareCall"]> {
    const key = JSON.stringify([shape, afterSetUp]);
    const prepared = this.#calls.get(key) ?? this.built.prepareCall(shape, afterSetUp);
    this.#calls.set(key, prepared);
    return prepared;
  }
}
