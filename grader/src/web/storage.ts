/** The part of a browser's `localStorage` that is used. Any call may throw. */
export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** One course's records. What the browser refuses to keep lasts as long as the page. */
export class Records {
  readonly #unkept = new Map<string, unknown>();
  readonly #prefix: string;

  /** `backing` is a function, since even asking for the storage can throw. */
  constructor(
    course: string,
    private readonly backing: () => Backing,
  ) {
    this.#prefix = `hilo/${course}/`;
  }

  /** The record that a key of the browser's stands for, if it is one of these. */
  nameOf(key: string | null): string | undefined {
    return key?.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : undefined;
  }

  read<Value>(name: string): Partial<Value> | undefined {
    if (this.#unkept.has(name)) return this.#unkept.get(name) as Value;
    const stored = attempt(() => JSON.parse(this.backing().getItem(this.#prefix + name) ?? ""));
    return stored?.version === 1 ? stored : undefined;
  }

  /** Says whether the browser kept it. */
  write(name: string, value: object): boolean {
    try {
      this.backing().setItem(this.#prefix + name, JSON.stringify({ version: 1, ...value }));
      this.#unkept.delete(name);
      return true;
    } catch {
      this.#unkept.set(name, value);
      return false;
    }
  }

  remove(name: string): void {
    this.#unkept.delete(name);
    attempt(() => this.backing().removeItem(this.#prefix + name));
  }

  names(start: string): string[] {
    const keys = attempt(() => Array.from({ length: this.backing().length }, (_, at) => this.backing().key(at))) ?? [];
    const all = new Set([...keys.flatMap((key) => this.nameOf(key) ?? []), ...this.#unkept.keys()]);
    return [...all].filter((name) => name.startsWith(start));
  }
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
