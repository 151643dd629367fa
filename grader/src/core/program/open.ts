import type { Course } from "../course/types.ts";
import type { Program } from "../dialogue/types.ts";
import type { RunOptions } from "./runtime.ts";
import type { ProgramSource } from "./submission.ts";

/** Builds a program, hands it to `use`, and then ends its processes and removes its files. */
export async function withProgram<Value>(
  source: ProgramSource,
  course: Pick<Course, "functions" | "warmUp">,
  options: RunOptions,
  use: (program: Program) => Promise<Value>,
): Promise<Value> {
  // It only saves time, so its failure costs nothing.
  new Promise((resolve) => setTimeout(resolve)).then(() => course.warmUp?.()).catch(() => {});
  const program = await options.runtime.build(source, course.functions ?? [], options);
  try {
    return await use(program);
  } finally {
    await program.close();
  }
}
