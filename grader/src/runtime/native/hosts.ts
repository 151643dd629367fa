import pLimit, { type LimitFunction } from "p-limit";
import { CutShort } from "../../core/dialogue/dialogue.ts";
import { type Greeting, Host, type Launch } from "./host.ts";
import type { Confinement } from "./spawn.ts";

/** One that names its `startingFiles`, even as undefined, goes without the usual ones. */
export type OwnLaunch = Launch & { startingFiles?: string };

type Work<Value> = (host: Host) => Promise<Value>;

/** The launches of one built program. */
export class Hosts {
  readonly #closings: Promise<void>[] = [];
  readonly #oneAtATime = pLimit(1);
  readonly #ownLaunches: LimitFunction;
  /** Of each piece of work that has the shared host or waits for it, in order. */
  readonly #scripts: (string | undefined)[] = [];
  #shared: Host | undefined;
  #hasCutShort = false;

  constructor(
    private readonly usual: Launch,
    private readonly confinement: Confinement & { hosts?: number },
    private readonly startingFiles: string | undefined,
  ) {
    this.#ownLaunches = pLimit(confinement.hosts ?? 1);
  }

  /** Starts the first host, whose greeting says whether the program can run at all. */
  open(): Promise<Greeting> {
    return this.share(undefined, (host) => host.greeting);
  }

  /**
   * Games take turns on one host: a second would cost a start, and lie elsewhere in memory. `script` is the only line
   * that the work will send, if it has one. A run of such lines is sent together, so the host never waits between them.
   */
  share<Value>(script: string | undefined, work: Work<Value>): Promise<Value> {
    this.#scripts.push(script);
    return this.#oneAtATime(async () => {
      try {
        // The scripts that wait behind one that was cut short would each cost as much.
        if (script !== undefined && this.#hasCutShort) throw new CutShort();
        if (!this.#shared?.isUsable) this.#shared = this.#start(this.usual);
        const host = this.#shared;
        await host.greeting;
        const end = this.#scripts.indexOf(undefined);
        host.sendEarly(this.#scripts.slice(0, end < 0 ? undefined : end) as string[]);
        return await work(host);
      } catch (error) {
        this.#hasCutShort ||= error instanceof CutShort;
        throw error;
      } finally {
        this.#scripts.shift();
      }
    });
  }

  /** The work gets a new process that nothing else uses. */
  launch<Value>(own: OwnLaunch, work: Work<Value>): Promise<Value> {
    return this.#ownLaunches(async () => {
      const host = this.#start(own);
      try {
        await host.greeting;
        return await work(host);
      } finally {
        host.kill();
      }
    });
  }

  /** Call it once no work is left. */
  async close(): Promise<void> {
    this.#shared?.kill();
    await Promise.allSettled(this.#closings);
  }

  #start(launch: OwnLaunch): Host {
    const host = new Host({ startingFiles: this.startingFiles, ...launch }, this.confinement);
    this.#closings.push(host.closed);
    return host;
  }
}
