/** Remembers each answer for each owner, so that whatever needs the same game or fact shares it. */
export function remembered<Owner extends object, Args extends unknown[], Value>(
  findOut: (owner: Owner, ...args: Args) => Value,
): (owner: Owner, ...args: Args) => Value {
  const answers = new WeakMap<Owner, Map<string, Value>>();
  return (owner, ...args) => {
    const known = answers.get(owner) ?? new Map<string, Value>();
    const key = JSON.stringify(args);
    if (!known.has(key))
      answers
        .set(owner, known)
        .get(owner)
        ?.set(key, findOut(owner, ...args));
    return known.get(key) as Value;
  };
}
