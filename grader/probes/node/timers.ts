import { promisify } from "node:util";
import type { Surroundings } from "./surroundings.ts";

type Callback = (...values: unknown[]) => void;

interface WaitOptions {
  ref?: boolean;
  signal?: AbortSignal;
}

/** What `setTimeout` returns. */
interface Timer {
  readonly id: number;
  readonly repeats: boolean;
  readonly waitMs: number;
  due: number;
  fire(): void;
  hasRef(): boolean;
  unref(): Timer;
}

/** Timers on the game's own clock. They fire, in order, whenever the program has nothing else to do. */
export class Timers {
  readonly #surroundings: Surroundings;
  readonly #pending = new Map<number, Timer>();
  #lastId = 0;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  readonly sleep = (delayMs?: number, value?: unknown, { ref = true, signal }: WaitOptions = {}): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const timer = this.#add(resolve, delayMs, [value], false);
      const abort = () => {
        this.#pending.delete(timer.id);
        reject(Object.assign(new Error("The operation was aborted"), { name: "AbortError", code: "ABORT_ERR" }));
      };
      if (!ref) timer.unref();
      if (signal?.aborted) abort();
      signal?.addEventListener("abort", abort);
    });

  readonly globals = {
    setTimeout: Object.assign(
      (callback: Callback, delayMs?: number, ...values: unknown[]) => this.#add(callback, delayMs, values, false),
      { [promisify.custom]: this.sleep },
    ),
    setInterval: (callback: Callback, delayMs?: number, ...values: unknown[]) =>
      this.#add(callback, delayMs, values, true),
    clearTimeout: (timer: unknown) => void this.#pending.delete(Number(timer)),
    clearInterval: (timer: unknown) => void this.#pending.delete(Number(timer)),
  };

  async *ticks(delayMs?: number, value?: unknown, options?: WaitOptions): AsyncGenerator<unknown> {
    for (;;) yield await this.sleep(delayMs, value, options);
  }

  /** `AbortSignal.timeout`. */
  signalAfter(delayMs: number): AbortSignal {
    const controller = new AbortController();
    const abort = () => controller.abort(new DOMException("The operation was aborted due to timeout", "TimeoutError"));
    this.#add(abort, delayMs, [], false).unref();
    return controller.signal;
  }

  /** An unreferenced timer does not keep Node running, but fires for as long as something else does. */
  get keepProgramAlive(): boolean {
    return [...this.#pending.values()].some((timer) => timer.hasRef());
  }

  /** Fires the next timer if it is due by `latest` on the game's clock, and says whether there was one. */
  fireNext(latest: number): boolean {
    let next: Timer | undefined;
    for (const timer of this.#pending.values()) if (!next || timer.due < next.due) next = timer;
    if (!next || next.due > latest) return false;
    this.#surroundings.elapsedMs = Math.max(this.#surroundings.elapsedMs, next.due);
    if (next.repeats) next.due = this.#surroundings.elapsedMs + next.waitMs;
    else this.#pending.delete(next.id);
    next.fire();
    return true;
  }

  #add(callback: Callback, delayMs: number | undefined, values: unknown[], repeats: boolean): Timer {
    if (typeof callback !== "function") {
      const error = new TypeError(`The "callback" argument must be of type function. Received ${typeof callback}`);
      throw Object.assign(error, { code: "ERR_INVALID_ARG_TYPE" });
    }
    const id = ++this.#lastId;
    const waitMs = Math.max(1, Number(delayMs) || 1);
    let isReferenced = true;
    const reference = (wanted: boolean) => (): Timer => {
      isReferenced = wanted;
      return timer;
    };
    const refresh = (): Timer => {
      timer.due = this.#surroundings.elapsedMs + waitMs;
      this.#pending.set(id, timer);
      return timer;
    };
    const close = () => void this.#pending.delete(id);
    const fire = () => callback.apply(timer, values);
    const methods = { ref: reference(true), unref: reference(false), hasRef: () => isReferenced, refresh, close };
    const symbols = { [Symbol.toPrimitive]: () => id, [Symbol.dispose]: close };
    const timer: Timer = { id, repeats, waitMs, due: 0, fire, ...methods, ...symbols };
    return refresh();
  }
}
