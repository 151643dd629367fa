import { bytesOfHex, toHex } from "./host.ts";

/** As much as a pipe hands over at once. */
const CHUNK_BYTES = 65_536;

/** A batch's answers to the probe's waits. */
export function* feed(input: string): Generator<string, never> {
  const hex = toHex(input);
  for (let at = 0; at < hex.length; at += 2 * CHUNK_BYTES) yield `data ${hex.slice(at, at + 2 * CHUNK_BYTES)}`;
  for (;;) yield "eof";
}

/** The files that a probe has sent, from their hexadecimal by index. */
export function collected(
  paths: readonly string[],
  pieces: readonly (string | undefined)[],
): Record<string, Uint8Array> {
  return Object.fromEntries(
    paths.flatMap((path, at) => (pieces[at] === undefined ? [] : [[path, bytesOfHex(pieces[at])]])),
  );
}
