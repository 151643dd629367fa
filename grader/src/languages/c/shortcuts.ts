// Flags that make a build quicker and leave the program as it is. A build that fails is repeated without them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cachedBuild } from "../../runtime/native/cached-build.ts";
import { findOnPath } from "../../runtime/native/tools.ts";
import type { Compiler } from "./compiler.ts";
import { heavyHeaderOf } from "./prelude.ts";
import { compileOurOwn } from "./probe.ts";

export interface Shortcuts {
  args: string[];
  reads: string[];
}

/** `code` is the program's only unit, without its comments. Undefined where there are several, or ours adds to it. */
export async function shortcutsFor(compiler: Compiler, code: string | undefined): Promise<Shortcuts> {
  const linker =
    process.platform === "linux" &&
    compiler.path.startsWith("/usr/bin/") &&
    findOnPath("ld.gold") === "/usr/bin/ld.gold"
      ? ["-fuse-ld=gold", ...(compiler.isClang ? [] : ["-fno-use-linker-plugin"])]
      : [];
  const header = compiler.isClang || code === undefined ? undefined : heavyHeaderOf(code);
  const folder = header && (await precompiled(compiler, header).catch(() => undefined));
  if (!folder) return { args: linker, reads: [] };
  return { args: [...linker, "-include", join(folder, "first.h")], reads: [folder] };
}

function precompiled(compiler: Compiler, header: string): Promise<string> {
  return cachedBuild("cpp-header", [compiler, header], async (draft) => {
    writeFileSync(join(draft, "first.h"), `#include <${header}>\n`);
    await compileOurOwn(compiler, [...compiler.flags, "-Wall", "-x", "c++-header", "first.h"], draft);
  });
}
