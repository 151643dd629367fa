import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { bundledClass } from "../../classroom/run.ts";
import { UserError } from "../../core/errors.ts";
import type { Text } from "../../core/text/catalogue.ts";
import { phrases } from "../../core/text/phrases.ts";
import type { CliContext } from "../../grading/context.ts";
import { findWorkFolder } from "../../learn/work-folder.ts";

const say = phrases("grade", {
  grading: (path: string) => `Grading ${path}`,
  nothing: (launcher: string) =>
    `There is nothing to grade yet: name a file or folder, or begin with ${launcher} learn.`,
});

/** What `grade` takes when it is given no path, and the sentence that says so. */
export function defaultPath({ cwd, root, launcher }: CliContext): { typed: string; isWork: boolean; notice: Text } {
  const submissions = join(cwd, "submissions");
  const path = [submissions, join(cwd, "work"), findWorkFolder(cwd), bundledClass(root)].find(
    (one) => one && existsSync(one),
  );
  if (!path) throw new UserError(say.nothing(launcher));
  const near = relative(cwd, path) || ".";
  const typed = near.length < path.length ? near : path;
  return { typed, isWork: path !== submissions && path !== bundledClass(root), notice: say.grading(typed) };
}
