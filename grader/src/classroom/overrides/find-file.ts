import { posix } from "node:path";
import { fold } from "../sheets/match.ts";

/** The one path that an instructor means by a name, which may leave out its folders. */
export function findFile(name: string, paths: readonly string[]): string | undefined {
  if (paths.includes(name)) return name;
  const [only, another] = paths.filter((path) => `/${fold(path)}`.endsWith(`/${fold(posix.normalize(name))}`));
  return another ? undefined : only;
}
