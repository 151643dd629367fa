import type { Phase } from "../../core/course/types.ts";
import { UserError } from "../../core/errors.ts";
import { sum } from "../../core/result/summary.ts";
import { readManifest } from "../../grading/courses/simple/manifest.ts";
import { type HandoutFile, jsonFile } from "./runtime-files.ts";

export interface OpenCourse {
  files: HandoutFile[];
  /** The ids of the checks that were left out. */
  hidden: string[];
}

/** A simple course's files with no trace of its hidden checks. Each other check keeps its points. */
export function withoutHiddenChecks(folder: string, phases: readonly Phase[], files: HandoutFile[]): OpenCourse {
  const { value } = readManifest(folder);
  const checks = new Map(
    phases.flatMap((phase) => phase.checks).map((check) => [check.id.slice(value.id.length + 1), check]),
  );
  const names = [...new Set([...checks.keys(), ...Object.keys(value.checks)])];
  const hidden = names.filter((name) => checks.get(name)?.hidden ?? value.checks[name]?.hidden);
  if (hidden.length === 0) return { files, hidden };
  const open = names.filter((name) => !hidden.includes(name));
  if (!open.some((name) => files.some(({ path }) => path.startsWith(`transcripts/${name}.`)))) {
    throw new UserError("Every check of this course is hidden, so students would have none to work with. Show one.");
  }
  const dataOf = (list: readonly string[]): string[] => list.flatMap((name) => value.checks[name]?.files ?? []);
  const secrets = dataOf(hidden).filter((path) => ![...dataOf(open), ...value.provide].includes(path));
  const isSecret = ({ path }: HandoutFile): boolean =>
    secrets.some((secret) => path === `data/${secret}`) ||
    hidden.some((name) => path.startsWith(`transcripts/${name}.`));
  const entries = open.map((name) => [name, { ...value.checks[name], points: checks.get(name)?.points ?? 0 }] as const);
  const manifest = {
    ...value,
    points: sum(entries.map(([, { points }]) => points)),
    warnings: hidden.includes("warnings") ? 0 : value.warnings,
    checks: Object.fromEntries(entries),
  };
  return {
    files: files
      .filter((file) => !isSecret(file))
      .map((file) => (file.path === "course.json" ? jsonFile(file.path, manifest) : file)),
    hidden: hidden.map((name) => `${value.id}.${name}`),
  };
}
