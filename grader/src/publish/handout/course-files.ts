import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import type { Course } from "../../core/course/types.ts";
import { UserError } from "../../core/errors.ts";
import { courseFileIn, loadCourse } from "../../grading/courses/load.ts";
import type { Settings } from "../../grading/settings.ts";
import { type OpenCourse, withoutHiddenChecks } from "./hidden-checks.ts";
import { filesUnder, type HandoutFile, jsonFile, readFrom, teachingFiles, textFile } from "./runtime-files.ts";
import { writeFiles } from "./write.ts";

/** hilo.config.json for the instructor's choices, and an outside course under `course/` without its answers. */
export async function courseFiles(
  { course, outside, config }: Settings,
  { phase, withStarters, withHidden = false }: { phase?: string; withStarters: boolean; withHidden?: boolean },
): Promise<HandoutFile[]> {
  // `packages` names a folder on the instructor's machine.
  const { packages: _, ...portable } = config ?? {};
  const { files: own, hidden } = outside
    ? await outsideFiles(course, outside.folder, withStarters, withHidden)
    : { files: [], hidden: [] };
  const points = portable.points ? Object.entries(portable.points).filter(([id]) => !hidden.includes(id)) : undefined;
  const settings = {
    version: 1,
    ...portable,
    course: outside ? "./course" : course.id,
    phase: phase ?? portable.phase,
    points: points && Object.fromEntries(points),
  };
  return [jsonFile("hilo.config.json", settings), ...own.map((file) => ({ ...file, path: `course/${file.path}` }))];
}

async function outsideFiles(
  course: Course,
  folder: string,
  withStarters: boolean,
  withHidden: boolean,
): Promise<OpenCourse> {
  const entry = courseFileIn(folder);
  const bundler = entry.endsWith(".ts") ? await import("../../grading/courses/full/bundle.ts") : undefined;
  const code = (await bundler?.bundleCourse(entry))?.sources.map(({ file }) => file) ?? [];
  const paths = [entry, ...code, ...teachingFiles(course, withStarters), ...filesUnder(join(folder, "data"))];
  const files = [...new Set(paths.map((path) => realpathSync(path)))].map((path) =>
    readFrom(realpathSync(folder), path),
  );
  const stray = files.find(({ path }) => path.startsWith("../"));
  if (stray) throw new UserError(`The course uses ${stray.path}, which is outside its folder. Move that inside.`);
  // A dropped phase leaves no lesson behind, but the course still loads it, and so needs its folder.
  const { phases } = (await loadCourse(folder)).course;
  const emptied = phases
    .filter(({ id }) => !course.phases.some((kept) => kept.id === id))
    .map((phase) => relative(realpathSync(folder), join(realpathSync(phase.folder), ".gitkeep")).replaceAll(sep, "/"))
    .filter((path) => !path.startsWith("../"));
  const all = [...files, ...[...new Set(emptied)].map((path) => textFile(path, ""))];
  const kept = bundler || withHidden ? { files: all, hidden: [] } : withoutHiddenChecks(folder, phases, all);
  await proveItLoads(kept.files);
  return kept;
}

/** The instructor should hear of a missing file, not the whole class. */
async function proveItLoads(files: readonly HandoutFile[]): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "hilo-course-"));
  try {
    writeFiles(scratch, files);
    await loadCourse(scratch);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const copied = "Only its code, lessons, transcripts, starters and data/ folder are copied.";
    throw new UserError(
      `The copy of the course does not load. ${copied}\n${error.message.replaceAll(scratch, "course")}`,
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
