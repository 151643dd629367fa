import type { Course } from "../core/course/types.ts";
import { typing } from "../core/dialogue/players.ts";
import { UserError } from "../core/errors.ts";
import { withProgram } from "../core/program/open.ts";
import { ProgramProblem } from "../core/program/problem.ts";
import type { RunOptions } from "../core/program/runtime.ts";
import type { LanguageId } from "../core/result/types.ts";
import type { Text } from "../core/text/catalogue.ts";
import { languages } from "../languages/index.ts";

export type Trial = { works: true; version: string } | { works: false; reason: Text };

/** Builds and plays a tiny program, since a compiler can be installed and still lack its headers or its linker. */
export async function tryLanguage(language: LanguageId, course: Course, options: RunOptions): Promise<Trial> {
  const { extensions, samples } = languages[language];
  const file = { path: `doubler${extensions[0]}`, text: samples.doubler };
  try {
    const { version } = await options.runtime.tool(language);
    const { turns, errorOutput, ending } = await withProgram({ language, files: [file] }, course, options, (program) =>
      program.play({ draws: [], run: 0 }, typing(["21"])),
    );
    if (turns.at(-1)?.output.trim() === "42") return { works: true, version };
    return { works: false, reason: `${version}: ${errorOutput || ending.kind}` };
  } catch (error) {
    if (error instanceof UserError) return { works: false, reason: error.text };
    if (!(error instanceof ProgramProblem)) throw error;
    return { works: false, reason: (locale) => error.describe(locale).toolOutput ?? error.describe(locale).message };
  }
}
