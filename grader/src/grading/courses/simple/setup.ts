import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "../../../core/course/types.ts";
import type { SubmittedFile } from "../../../core/program/submission.ts";
import { FileError } from "../../config/file-error.ts";
import type { KeyPath } from "../../config/parse-json.ts";
import { sourcesIn } from "../../submission/sources.ts";
import type { Manifest } from "./manifest.ts";
import { spellingsOf } from "./play.ts";
import type { Setup } from "./types.ts";

const largestDataBytes = 20_000_000;

export function setupOf(folder: string, manifest: Manifest, name: string): Setup {
  const { match, checks, functions } = manifest.value;
  const { args, files = [], writes, exitCode, hidden = false, match: own } = checks[name] ?? {};
  return {
    match: { output: "lenient", ...match, ...own },
    isHidden: hidden,
    args,
    files: worksOnFiles(manifest) ? readData(folder, manifest, files, ["checks", name, "files"]) : undefined,
    writes,
    exitCode,
    functions,
  };
}

/** What finding and building a program need to know of the course. */
export function buildOf(
  folder: string,
  manifest: Manifest,
): Pick<Course, "file" | "functions" | "provided" | "worksOnFiles"> {
  const { id, file = id, functions, provide } = manifest.value;
  const provided = readData(folder, manifest, provide, ["provide"]);
  const sources = sourcesIn(provided).map(({ submittedPath }) => submittedPath);
  const other = provide.findIndex((path) => !sources.includes(path));
  if (other >= 0) {
    const message = `${provide[other]} is no source file. List a file that programs open in a check's "files".`;
    throw new FileError(manifest.placeOf(["provide", other]), message);
  }
  return {
    file,
    functions: Object.entries(functions).map(([name, signature]) => ({
      names: spellingsOf(name),
      arity: signature.takes.length,
      signature,
    })),
    provided,
    worksOnFiles: worksOnFiles(manifest),
  };
}

const worksOnFiles = ({ value }: Manifest): boolean =>
  Object.values(value.checks).some(({ files, writes }) => files ?? writes);

function readData(folder: string, { placeOf }: Manifest, paths: readonly string[], key: KeyPath): SubmittedFile[] {
  return paths.map((path, at) => {
    const file = join(folder, "data", path);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new FileError(placeOf([...key, at]), `There is no file data/${path}. Put it there.`);
    if (stats.size > largestDataBytes) throw new FileError({ file }, "This file is over 20 MB, which is the limit.");
    return { path, bytes: readFileSync(file) };
  });
}
