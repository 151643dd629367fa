import type { LanguageId } from "../core/result/types.ts";
import type { BrowserToolchain } from "../runtime/browser/toolchain.ts";
import { cppToolchain, cToolchain } from "./c/browser/toolchain.ts";
import { toolchain as node } from "./node/browser/toolchain.ts";
import { toolchain as python } from "./python/browser/toolchain.ts";

/** A language that is not here needs the command line. */
export const browserToolchains: Readonly<Partial<Record<LanguageId, BrowserToolchain>>> = {
  ts: node,
  js: node,
  c: cToolchain,
  cpp: cppToolchain,
  py: python,
};
