import { findOnPath } from "../../src/runtime/native/tools.ts";

/** CI must have every tool. Elsewhere, a test that needs a missing one is skipped. */
export function has(tool) {
  return Boolean(process.env.CI || findOnPath(tool));
}

export const hasJava = has("javac");

/** The claims of a proof that do not hold, less those that this machine has no JDK for. */
export const unproven = (claims) =>
  claims.filter(({ claim, holds }) => !holds && (hasJava || !/\bjava\b/i.test(claim)));
