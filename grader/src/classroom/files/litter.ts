import { isLitter } from "../../grading/submission/read.ts";

/** The numbers that Moodle, Blackboard and Canvas put into a student's name. */
const lmsNumbers = /_\d+_assignsubmission_|_\d{4}(-\d\d){5}_|_\d+_\d+_/;
/** What macOS, office programs and Vim write beside a file, under a name that holds the file's own. */
const shadow = /^(\._|\.~|~\$)|\.sw[a-p]$/;

/** An LMS's name is a student's only trace in the download, even if they are called "." or uploaded `game.c~`. */
export function isSkipped(name: string): boolean {
  return isLitter(name) && (shadow.test(name) || !lmsNumbers.test(name));
}
