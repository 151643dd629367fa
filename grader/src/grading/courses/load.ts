import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import type { Course } from "../../core/course/types.ts";
import { FileError } from "../config/file-error.ts";
import { transcriptsOf } from "./transcripts.ts";

/** Loads an instructor's own course. `digest` changes with its code, settings, transcripts and data. */
export async function loadCourse(folder: string): Promise<{ course: Course; folder: string; digest: string }> {
  const { course, code } = await loadEitherKind(folder);
  const transcripts = Object.values(transcriptsOf(course)).map((ofPhase) =>
    Object.entries(ofPhase).map(([name, { header, turns }]) => [name, header, turns]),
  );
  const digest = createHash("sha256").update(JSON.stringify([code, transcripts]));
  for (const file of dataFiles(folder)) digest.update(`\0${relative(folder, file)}\0`).update(readFileSync(file));
  return { course, folder, digest: digest.digest("hex") };
}

export function courseFileIn(folder: string): string {
  const [file, other] = ["course.json", "course.ts"].map((name) => join(folder, name)).filter(existsSync);
  if (other) throw new FileError({ file: folder }, "This has both course.json and course.ts. Keep one of them.");
  if (file) return file;
  const message = 'This is not a folder with a course.json or course.ts. "hilo author new FOLDER" makes one.';
  throw new FileError({ file: folder }, message);
}

function dataFiles(folder: string): string[] {
  const data = join(folder, "data");
  const names = existsSync(data) ? readdirSync(data, { recursive: true, encoding: "utf8" }).sort() : [];
  return names.map((name) => join(data, name)).filter((path) => statSync(path).isFile());
}

async function loadEitherKind(folder: string): Promise<{ course: Course; code: string }> {
  const file = courseFileIn(folder);
  if (file.endsWith(".ts")) return (await import("./full/course.ts")).loadFullCourse(file);
  const { loadSimpleCourse } = await import("./simple/course.ts");
  return { course: loadSimpleCourse(folder), code: readFileSync(file, "utf8") };
}
