import { promisify } from "node:util";
import type { World } from "./world.ts";

type Callback = (...values: unknown[]) => void;

class Timer {
  keepsAlive = true;
  due: number;
  readonly fire: () => void;
  readonly everyMs: number | undefined;

  constructor(due: number, fire: () => void, everyMs: number | undefined) {
    this.due = due;
    this.fire = fire;
    this.everyMs = everyMs;
  }

  ref(): this {
    this.keepsAlive = true;
    return this;
  }

  unref(): this {
    this.keepsAlive = false;
    return this;
  }
}

/** Timers on the game's own clock. They fire, in order, whenever the program has nothing else to do. */
export class Timers {
  readonly #world: World;
  readonly #pending = new Set<Timer>();

  constructor(world: World) {
    this.#world = world;
  }

  readonly sleep = (delayMs?: number, value?: unknown): Promise<unknown> =>
    new Promise((resolve) => this.#add(resolve, delayMs, [value], false));

  readonly globals = {
    setTimeout: Object.assign(
      (callback: Callback, delayMs?: number, ...values: unknown[]) => this.#add(callback, delayMs, values, false),
      { [promisify.custom]: this.sleep },
    ),
    setInterval: (callback: Callback, delayMs?: number, ...values: unknown[]) =>
      this.#add(callback, delayMs, values, true),
    clearTimeout: (timer: Timer) => void this.#pending.delete(timer),
    clearInterval: (timer: Timer) => void this.#pending.delete(timer),
  };

  /** Fires the next timer if it is due by `latest` on the game's clock, and says whether there was one. */
  fireNext(latest: number): boolean {
    let next: Timer | undefined;
    for (const timer of this.#pending) if (timer.keepsAlive && (!next || timer.due < next.due)) next = timer;
    if (!next || next.due > latest) return false;
    this.#world.elapsedMs = Math.max(this.#world.elapsedMs, next.due);
    if (next.everyMs === undefined) this.#pending.delete(next);
    else next.due = this.#world.elapsedMs + next.everyMs;
    next.fire();
    return true;
  }

  #add(callback: Callback, delayMs: number | undefined, values: unknown[], repeats: boolean): Timer {
    const waitMs = Math.max(1, Number(delayMs) || 1);
    const timer = new Timer(this.#world.elapsedMs + waitMs, () => callback(...values), repeats ? waitMs : undefined);
    this.#pending.add(timer);
    return timer;
  }
}
