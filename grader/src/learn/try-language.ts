import type { RunOptions } from "../core/course/grade-options.ts";
import type { Course } from "../core/course/types.ts";
import { typing } from "../core/dialogue/players.ts";
import { UserError } from "../core/errors.ts";
import { ProgramProblem } from "../core/program/problem.ts";
import type { LanguageId } from "../core/result/types.ts";
import type { Text } from "../core/text/catalogue.ts";
import { languages } from "../languages/index.ts";
import { withProgram } from "../runtime/native/open.ts";

export type Trial = { works: true; version: string } | { works: false; reason: Text };

const node = 'process.stdin.once("data", (line) => { console.log(2 * Number(line)); process.exit(); });\n';

/** Each reads a number and prints its double. */
const doublers: Record<LanguageId, string> = {
  c: '#include <stdio.h>\nint main(void) { int n = 0; scanf("%d", &n); printf("%d\\n", 2 * n); }\n',
  cpp: "#include <iostream>\nint main() { int n = 0; std::cin >> n; std::cout << 2 * n << std::endl; }\n",
  ts: node,
  js: node,
  py: "print(2 * int(input()))\n",
};

/** Builds and plays a tiny program, since a compiler can be installed and still lack its headers or its linker. */
export async function tryLanguage(language: LanguageId, course: Course, options: RunOptions): Promise<Trial> {
  const { extensions, tool } = languages[language];
  const file = { path: `doubler${extensions[0]}`, text: doublers[language] };
  try {
    const { version } = await tool();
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
