export { format, inspect, stripVTControlCharacters } from "node-inspect-extracted";

const custom = Symbol.for("nodejs.util.promisify.custom");

export const promisify = Object.assign(
  (original: (...values: unknown[]) => void): unknown =>
    Reflect.get(original, custom) ??
    function (this: unknown, ...values: unknown[]) {
      return new Promise((resolve, reject) =>
        original.call(this, ...values, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value))),
      );
    },
  { custom },
);

/** Output is no terminal, so text stays plain. */
export const styleText = (_format: unknown, text: string): string => text;
