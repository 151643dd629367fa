import { UserError } from "../core/errors.ts";

export const formats = ["terminal", "json", "csv", "junit", "github", "gradescope", "classroom50"] as const;
export type Format = (typeof formats)[number];

/** Refuses a format that has room for one student only, when there are more or fewer. */
export function checkFormatFits(format: Format, submissions: number): void {
  if (submissions === 1 || (format !== "gradescope" && format !== "classroom50")) return;
  throw new UserError(
    `The ${format} format holds one submission, and there are ${submissions} here. Grade one student's work, or add --single.`,
  );
}
