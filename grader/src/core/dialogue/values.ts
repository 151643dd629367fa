/** What a function takes or gives, as JSON holds it. One that JSON cannot hold is `{ $: "its text" }`. */
export type Value = null | boolean | number | string | readonly Value[] | { readonly [key: string]: Value };

/** Each type is `int`, `float`, `bool`, `string`, `void`, `T[]` or `map<T>`, whose keys are strings. */
export interface Signature {
  takes: readonly string[];
  returns: string;
}

/** The type of an array's elements. */
export const elementOf = (type: string): string | undefined => /^(.+)\[\]$/.exec(type)?.[1];

/** The type of a map's values. */
export const entryOf = (type: string): string | undefined => /^map<(.+)>$/.exec(type)?.[1];

export function isValueType(type: string): boolean {
  const inner = elementOf(type) ?? entryOf(type);
  return inner === undefined ? ["int", "float", "bool", "string"].includes(type) : isValueType(inner);
}

export function isOfType(value: unknown, type: string): boolean {
  const [element, entry] = [elementOf(type), entryOf(type)];
  if (element) return Array.isArray(value) && value.every((each) => isOfType(each, element));
  if (entry) return isMap(value) && Object.values(value).every((each) => isOfType(each, entry));
  if (type === "int") return Number.isSafeInteger(value);
  return typeof value === { float: "number", bool: "boolean", string: "string" }[type];
}

export const isMap = (value: unknown): value is Readonly<Record<string, Value>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
