import type { Draw } from "./types.ts";

const FRACTION_UNITS = 2 ** 53;

/** The draw that picks outcome `k` (from 1) of `n` equally likely ones, by remainder, scaling or buckets alike. */
export function steer(k: number, n: number): Draw {
  return { fraction: (k - 0.5) / n, modulus: n, residue: k - 1 };
}

/** As the probes' protocol spells it. */
export function encodeDraws(draws: readonly Draw[]): string {
  const encode = ({ fraction, modulus, residue }: Draw) =>
    `${Math.floor(fraction * FRACTION_UNITS)}:${modulus}:${residue}`;
  return draws.map(encode).join(",") || "-";
}

export function decodeDraw(text: string): Draw {
  const [units = 0, modulus = 1, residue = 0] = text.split(":").map(Number);
  return { fraction: units / FRACTION_UNITS, modulus, residue };
}
