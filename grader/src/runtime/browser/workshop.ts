import pLimit from "p-limit";
import { MachineError } from "../../core/errors.ts";
import { cannotCheck } from "./lacks.ts";
import type { Greeting, TurnReply, TurnRequest } from "./protocol.ts";
import { SealedWorker } from "./sealed-worker.ts";
import type { Caller, KitRecipe, Launch } from "./toolchain.ts";

/** Where a runtime gets the site's files from. */
export interface Supplies {
  script(name: string): Promise<string>;
  /** The packed kit. */
  kit(id: string): Promise<Blob>;
  /** A tree-sitter file, by its path in its package. */
  grammarUrl(file: string): string;
}

type Role = KitRecipe["usedBy"];

/** A player stops its own games. This is for one that cannot, such as in a regular expression that never ends. */
const GRACE_MS = 15_000;
/** Generous, since a tablet may take many times as long as a laptop. */
const TOOL_MS = 180_000;

/** The two workers of one kit. Every program shares them, since an interpreter takes seconds to start. */
export class Workshop {
  /** Opening a program costs more than a turn, so games of different programs do not interleave. */
  readonly oneGameAtATime = pLimit(1);
  readonly #oneTurnAtATime = pLimit(1);
  readonly #oneToolAtATime = pLimit(1);
  readonly #workers = new Map<Role, Promise<SealedWorker>>();
  #opened: { worker: SealedWorker; launch: Launch; greeting: Greeting } | undefined;

  constructor(
    private readonly recipe: KitRecipe,
    private readonly supplies: Supplies,
  ) {}

  async warmUp(): Promise<void> {
    await Promise.all([this.#worker(this.recipe.usedBy), this.#worker("player")]);
  }

  /** A call that is still waiting its turn when `signal` is aborted is not made. */
  toolsUntil(signal: AbortSignal | undefined): Caller {
    return (method, ...values) =>
      this.#oneToolAtATime(async () => {
        const worker = await this.#worker("tools");
        signal?.throwIfAborted();
        return callWithin(TOOL_MS, worker, method, values);
      });
  }

  open(launch: Launch): Promise<Greeting> {
    return this.#oneTurnAtATime(async () => (await this.#open(launch)).greeting);
  }

  playTurn(launch: Launch, request: TurnRequest): Promise<TurnReply> {
    return this.#oneTurnAtATime(async () => {
      const { worker } = await this.#open(launch);
      return callWithin(2 * request.workMs + GRACE_MS, worker, "playTurn", [request]);
    });
  }

  async #open(launch: Launch): Promise<{ worker: SealedWorker; greeting: Greeting }> {
    if (this.#opened?.launch === launch && this.#opened.worker.isAlive) return this.#opened;
    this.#opened = undefined;
    const worker = await this.#worker("player");
    this.#opened = { worker, launch, greeting: await callWithin(TOOL_MS, worker, "open", [launch]) };
    return this.#opened;
  }

  async #worker(role: Role): Promise<SealedWorker> {
    const known = this.#workers.get(role);
    const worker = await known?.catch(() => undefined);
    if (worker?.isAlive) return worker;
    if (this.#workers.get(role) === known) this.#workers.set(role, this.#start(role));
    return this.#workers.get(role) as Promise<SealedWorker>;
  }

  async #start(role: Role): Promise<SealedWorker> {
    const { id, usedBy } = this.recipe;
    const [script, kit] = await Promise.all([
      this.supplies.script(`${id}-${role}.js`),
      role === usedBy ? this.supplies.kit(id) : undefined,
    ]);
    const worker = new SealedWorker(script);
    await callWithin(TOOL_MS, worker, "start", [kit]);
    return worker;
  }
}

/** A worker that has failed, or is late, is in no state to be asked again. */
async function callWithin<Value>(ms: number, worker: SealedWorker, method: string, values: unknown[]): Promise<Value> {
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    worker.end();
  }, ms);
  try {
    return await worker.call<Value>(method, ...values);
  } catch (error) {
    worker.end();
    throw isLate && error instanceof MachineError ? cannotCheck({ lacks: "time" }) : error;
  } finally {
    clearTimeout(timer);
  }
}
