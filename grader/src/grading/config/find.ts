import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { UserError } from "../../core/errors.ts";

/**
 * The configuration file to obey: the one named, or else the one in `cwd`. It can set points and name code to run, so
 * one that came with what is being graded is passed over unless it is named.
 */
export function findConfig(cwd: string, named?: string, graded?: string): { file?: string; ignored?: string } {
  const file = resolve(cwd, named ?? "hilo.config.json");
  if (!existsSync(file)) {
    if (named === undefined) return {};
    throw new UserError(`There is no configuration file at ${named}.`);
  }
  if (named !== undefined || graded === undefined) return { file };
  const submission = resolve(cwd, graded);
  const cameWithIt = existsSync(submission) && [cwd, file].some((path) => isWithin(path, submission));
  return cameWithIt ? { ignored: file } : { file };
}

function isWithin(path: string, folder: string): boolean {
  const way = relative(realpathSync(folder), realpathSync(path));
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}
