// What a student hands in, from the command line and from the site alike.
import { zipSync } from "fflate";
import type { Course } from "../core/course/types.ts";
import type { SubmittedFile } from "../core/program/submission.ts";
import type { SubmissionResult } from "../core/result/types.ts";
import type { Text } from "../core/text/catalogue.ts";
import { phrases } from "../core/text/phrases.ts";

export const say = phrases("submit", {
  nothing: "There is no program to hand in, so no zip was written.",
  notZip: (path: string) => `--out needs the name of a file that ends in .zip, not ${path}.`,
  unbuilt: "Warning: the program does not build, so as it stands it earns 0.",
  ungraded: "Warning: the program could not be graded here, so its mark is unknown.",
  unfinished: (phases: string) => `Warning: these phases do not pass yet: ${phases}`,
  advice: (title: string) => `Warning: still missing: ${title}`,
  oldRecording: (launcher: string) =>
    `Warning: the recording is older than your program. To make a new one, run: ${launcher} record`,
  leftOut: (file: string, command: string) =>
    `Warning: ${file} is not handed in. To work on it instead, run: ${command}`,
  earlier: (folder: string) => `Your earlier zip is kept in ${folder}`,
  written: (path: string, files: string) => `Wrote ${path}, which holds: ${files}`,
  regrade: (command: string) => `To mark the zip itself, run: ${command}`,
  upload: "Nothing has been sent. Hand that file in where your instructor asks for it.",
});

export const zipNameOf = ({ file }: Course): string => `${file}-submission.zip`;

export function zipOf(files: readonly SubmittedFile[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map((file) => [file.path, file.bytes])));
}

/** What a student should know before they hand this in. */
export function shortcomingsOf(result: SubmissionResult): Text[] {
  if (result.status !== "graded") return [result.status === "build-failed" ? say.unbuilt : say.ungraded];
  const required = result.phases.filter(({ optional }) => !optional);
  const unfinished = required.filter(({ passed }) => !passed).map(({ number }) => number);
  const advice = required
    .flatMap(({ checks }) => checks)
    .filter(({ status, maxPoints }) => status === "fail" && !maxPoints);
  return [
    ...(unfinished.length > 0 ? [say.unfinished(unfinished.join(", "))] : []),
    ...advice.map(({ title }) => say.advice(title)),
  ];
}
