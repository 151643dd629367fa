import { steer } from "../dialogue/draws.ts";
import { making } from "../dialogue/players.ts";
import type { Session } from "../dialogue/types.ts";
import { editsOnLines, PICKS } from "../edits/variants.ts";
import { linesIn } from "../explain/explain.ts";
import { ProgramProblem } from "../program/problem.ts";
import type { OpenProgram } from "../program/runtime.ts";
import type { ProgramSource } from "../program/submission.ts";
import type { Code, Edit } from "../syntax/types.ts";
import type { Game } from "./recording.ts";
import { withEdit, withTexts } from "./sources.ts";
import type { GradedProgram } from "./types.ts";

/** How a game goes with an edit, and how it goes in the same kind of copy without. */
export interface Replayed {
  session: Session;
  unedited: Session;
}

const FIRST_BATCH = 60;
const LATER_BATCH = 240;
/** An edit that moves a statement brings a copy of its whole block. */
const MOST_ADDED_TEXT = 100_000;
const MOST_REBUILDS = 3;
const MOST_LONE_BUILDS = 24;
const MOST_OPEN = 5;
/** Many edits make a loop endless, and only the proof needs the course's own patience. */
const TURN_CPU_MS = 400;
const MOST_PINNED_DRAWS = 200;

interface Shared {
  program: OpenProgram;
  pick: number;
}

/** Plays games on edited copies. Edits share a build where they can, and each is built when it is first needed. */
export class Copies {
  readonly #waiting: Edit[];
  readonly #shared = new Map<Edit, Shared | "broken">();
  readonly #unedited = new Map<Game, Session | undefined>();
  readonly #lone = new Map<Edit, OpenProgram | undefined>();
  readonly #open: OpenProgram[] = [];
  #loneBuilds = 0;

  /** `edits` are in the order in which they will probably be wanted. */
  constructor(
    private readonly program: GradedProgram,
    private readonly codes: readonly Code[],
    edits: readonly Edit[],
  ) {
    this.#waiting = [...edits];
  }

  /** Undefined if the copy cannot be run, or would take a build too many. `isOwn` is false for another copy's game. */
  async play(edit: Edit, game: Game, isOwn: boolean): Promise<Replayed | undefined> {
    try {
      return await this.#play(edit, game, isOwn);
    } catch (error) {
      if (error instanceof ProgramProblem) return undefined;
      throw error;
    }
  }

  async #play(edit: Edit, game: Game, isOwn: boolean): Promise<Replayed | undefined> {
    if (this.#waiting.includes(edit)) await this.#share(edit);
    const shared = this.#shared.get(edit);
    if (shared === "broken") return undefined;
    if (shared && !isOwn) return { session: await playPicked(shared, game), unedited: game.session };
    if (shared && !this.#unedited.has(game)) {
      const session = await playPicked({ ...shared, pick: 0 }, game);
      this.#unedited.set(game, looksOf(session) === looksOf(game.session) ? session : undefined);
    }
    const unedited = this.#unedited.get(game);
    if (shared && unedited) return { session: await playPicked(shared, game), unedited };
    const lone = await this.#buildLone(edit);
    return lone && { session: await lone.play(game.plan, making(game.moves)), unedited: game.session };
  }

  /** Plays a new game on the program as it is, if the first edit's build can. */
  async playUnedited(start: Pick<Game, "plan" | "moves">): Promise<Game | undefined> {
    const [first] = this.#waiting;
    if (first && this.#shared.size === 0) await this.#share(first);
    const [program] = this.#open;
    if (!program) return undefined;
    const session = await playPicked({ program, pick: 0 }, start);
    const game = { ...start, session };
    this.#unedited.set(game, session);
    return game;
  }

  /** Whether this game is known to go otherwise in a shared build, so that each edit would need one of its own. */
  isCostly(game: Game): boolean {
    return this.#unedited.has(game) && !this.#unedited.get(game);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open, ...this.#lone.values()].map((program) => program?.close()));
  }

  async #share(first: Edit): Promise<void> {
    const code = this.codes.find(({ path }) => path === first.file) as Code;
    const others = this.#waiting.filter((edit) => edit.file === first.file && edit !== first);
    let batch = [first, ...others.slice(0, this.#shared.size === 0 ? FIRST_BATCH : LATER_BATCH)];
    while (batch.length > 1 && code.syntax.variants(code, batch).text.length > code.text.length + MOST_ADDED_TEXT) {
      batch = batch.slice(0, Math.ceil(batch.length / 2));
    }
    for (const edit of batch) this.#waiting.splice(this.#waiting.indexOf(edit), 1);
    for (let attempt = 0; attempt <= MOST_REBUILDS; attempt++) {
      const { text, held } = code.syntax.variants(code, batch);
      if (held.length === 0) return;
      const built = await this.#build(
        withTexts(this.program.source, ({ path }) => (path === code.path ? text : undefined)),
      );
      if (!(built instanceof ProgramProblem)) {
        this.#open.push(built);
        for (const at of held) this.#shared.set(batch[at] as Edit, { program: built, pick: at + 1 });
        return;
      }
      const blamed = linesIn(built.details.toolOutput ?? "", this.program.language.errors.blame);
      const broken = editsOnLines(
        text,
        blamed.map(({ line }) => line),
      ).map((at) => batch[at] as Edit);
      if (broken.length === 0) return;
      for (const edit of broken) this.#shared.set(edit, "broken");
      batch = batch.filter((edit) => !broken.includes(edit));
    }
  }

  async #buildLone(edit: Edit): Promise<OpenProgram | undefined> {
    if (this.#lone.has(edit) || this.#loneBuilds >= MOST_LONE_BUILDS) return this.#lone.get(edit);
    const [oldest] = [...this.#lone].filter(([, open]) => open).slice(0, -MOST_OPEN);
    if (oldest) {
      this.#lone.delete(oldest[0]);
      await oldest[1]?.close();
    }
    this.#loneBuilds++;
    const built = await this.#build(withEdit(this.program.source, edit));
    this.#lone.set(edit, built instanceof ProgramProblem ? undefined : built);
    return this.#lone.get(edit);
  }

  async #build(source: ProgramSource): Promise<OpenProgram | ProgramProblem> {
    const { options } = this.program;
    const limits = { ...options.limits, turnCpuMs: Math.min(options.limits.turnCpuMs, TURN_CPU_MS) };
    try {
      const settings = { ...options, limits, hosts: 1, expectsWarnings: false };
      return await options.runtime.build(source, options.course.functions ?? [], settings);
    } catch (error) {
      if (error instanceof ProgramProblem) return error;
      throw error;
    }
  }
}

/** All that a check could see of a game, but for the generator's doings. */
export function looksOf({ turns, ending, events, errorOutput, ...outcomes }: Session): string {
  // How a runaway is stopped, and how much it has printed by then, depends on the limits.
  if (ending.kind === "stuck" || ending.kind === "endless-output")
    return JSON.stringify([turns.slice(0, -1), "runaway"]);
  return JSON.stringify([turns, ending.kind === "finished" ? ending : ending.kind, outcomes]);
}

function playPicked({ program, pick }: Shared, game: Omit<Game, "session"> & Partial<Game>): Promise<Session> {
  const drawn = (game.session?.events ?? []).flatMap((event) => (event.kind === "draw" ? [event.draw] : []));
  const own = game.plan.draws.length > 0 ? game.plan.draws : drawn.slice(0, MOST_PINNED_DRAWS);
  const draws = [steer(pick + 1, PICKS), ...(own.length > 0 ? own : [steer(1, 2)])];
  return program.play({ ...game.plan, draws }, making(game.moves));
}
