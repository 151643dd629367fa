import { isAbsolute, relative } from "node:path";
import { UserError } from "../../core/errors.ts";

export interface Place {
  file: string;
  line?: number | undefined;
}

/** A fault in one of the instructor's files, in the `file:line: text` form that editors and terminals link. */
export class FileError extends UserError {
  constructor(place: Place, message: string) {
    super(`${describePlace(place)}: ${message}`);
  }
}

export function describePlace({ file, line }: Place): string {
  const near = relative(process.cwd(), file);
  // Under a pnpm script the process is not where the user is, and only the full path is right for both.
  const isFar = near.startsWith("..") || isAbsolute(near) || (process.env.INIT_CWD ?? process.cwd()) !== process.cwd();
  return (isFar ? file : near || ".") + (line === undefined ? "" : `:${line}`);
}
