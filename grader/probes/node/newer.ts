// What later versions of Node added and a small game may use. Each is lent only where this version lacks it.

/** Runs in whichever realm it is given to, so it may name nothing outside itself. */
export function lendNewerFunctions(): void {
  const lend = (owner: object, name: string, value: unknown): void => {
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  };
  const groupBy = (items: Iterable<unknown>, keyOf: (item: unknown, at: number) => unknown) => {
    const groups = new Map<unknown, unknown[]>();
    for (const [at, item] of [...items].entries()) {
      const key = keyOf(item, at);
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
    return groups;
  };
  lend(Map, "groupBy", groupBy);
  lend(Object, "groupBy", (items: Iterable<unknown>, keyOf: (item: unknown, at: number) => unknown) =>
    Object.setPrototypeOf(Object.fromEntries(groupBy(items, (item, at) => String(keyOf(item, at)))), null),
  );
  lend(Promise, "withResolvers", () => {
    const settlers = {};
    const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
    return { promise, ...settlers };
  });
  lend(Promise, "try", async (action: (...values: unknown[]) => unknown, ...values: unknown[]) => action(...values));
  lend(Error, "isError", (value: unknown) => value instanceof Error);
}

/** For `using rl = createInterface(…)`. */
export function lendDisposal(terminal: { close(): void }): void {
  if (!(Symbol.dispose in terminal)) Reflect.set(terminal, Symbol.dispose, () => terminal.close());
}
