import { setImmediate } from "node:timers/promises";
import type { RunOptions } from "../../core/course/grade-options.ts";
import type { Course } from "../../core/course/types.ts";
import type { Program } from "../../core/dialogue/types.ts";
import type { ProgramSource } from "../../core/program/submission.ts";
import { BuiltProgram } from "./built-program.ts";

/** Builds a program, hands it to `use`, and then ends its processes and removes its files. */
export async function withProgram<Value>(
  source: ProgramSource,
  course: Pick<Course, "functions" | "warmUp">,
  options: RunOptions,
  use: (program: Program) => Promise<Value>,
): Promise<Value> {
  // It only saves time, so its failure costs nothing.
  setImmediate()
    .then(() => course.warmUp?.())
    .catch(() => {});
  const program = await BuiltProgram.build(source, course.functions ?? [], options);
  try {
    return await use(program);
  } finally {
    await program.close();
  }
}
