import { type Greeting, Host, type Launch } from "./host.ts";
import type { Confinement } from "./spawn.ts";

/** One that names its `startingFiles`, even as undefined, goes without the usual ones. */
export type OwnLaunch = Launch & { startingFiles?: string };

/** The launches of one built program. One that is left in good order after a game plays the next. */
export class Hosts {
  readonly #idle: Host[] = [];
  readonly #closings: Promise<void>[] = [];

  constructor(
    private readonly usual: Launch,
    private readonly confinement: Confinement,
    private readonly startingFiles: string | undefined,
  ) {}

  /** Starts the first host, whose greeting says whether the program can run at all. */
  async open(): Promise<Greeting> {
    return this.use(undefined, (host) => host.greeting);
  }

  /** With a launch of its own, the work gets a new process that nothing else uses. */
  async use<Value>(own: OwnLaunch | undefined, work: (host: Host) => Promise<Value>): Promise<Value> {
    const host = (own ? undefined : this.#takeIdle()) ?? this.#start(own ?? this.usual);
    try {
      await host.greeting;
      return await work(host);
    } finally {
      if (own) host.kill();
      else this.#idle.push(host);
    }
  }

  /** Call it once no work is left. */
  async close(): Promise<void> {
    for (const host of this.#idle) host.kill();
    await Promise.allSettled(this.#closings);
  }

  #takeIdle(): Host | undefined {
    const host = this.#idle.pop();
    return !host || host.isUsable ? host : this.#takeIdle();
  }

  #start(launch: OwnLaunch): Host {
    const host = new Host({ startingFiles: this.startingFiles, ...launch }, this.confinement);
    this.#closings.push(host.closed);
    return host;
  }
}
