/** Remembers one answer for each object, which must only ever come with the same route. */
export function once<Context, Subject extends object, Value>(
  findOut: (context: Context, subject: Subject) => Value,
): (context: Context, subject: Subject) => Value {
  const answers = new WeakMap<Subject, Value>();
  return (context, subject) => {
    if (!answers.has(subject)) answers.set(subject, findOut(context, subject));
    return answers.get(subject) as Value;
  };
}

/** Remembers each answer for each owner, so that whatever needs the same game or fact shares it. */
export function remembered<Owner extends object, Args extends unknown[], Value>(
  findOut: (owner: Owner, ...args: Args) => Value,
): (owner: Owner, ...args: Args) => Value {
  const answers = new WeakMap<Owner, Map<string, Value>>();
  return (owner, ...args) => {
    if (!answers.has(owner)) answers.set(owner, new Map());
    const known = answers.get(owner) as Map<string, Value>;
    const key = args.length > 0 ? JSON.stringify(args) : "";
    if (!known.has(key)) known.set(key, findOut(owner, ...args));
    return known.get(key) as Value;
  };
}
