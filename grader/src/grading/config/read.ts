import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { configureCourse } from "../../core/course/configure.ts";
import { selectPhases } from "../../core/course/select-phases.ts";
import type { Course, Phase } from "../../core/course/types.ts";
import { SettingError, UserError } from "../../core/errors.ts";
import { suggest } from "../../core/text/nearest.ts";
import { FileError } from "./file-error.ts";
import type { JsonFile } from "./parse-json.ts";
import { type Config, configSchema } from "./schema.ts";
import { readJsonFile } from "./shapes.ts";

export interface ConfigFile extends JsonFile<Config> {
  /** What the file's own paths are relative to. */
  folder: string;
  packages?: string;
  /** The course under the file's `rules`, `wording` and `without`. */
  configure(course: Course): Course;
  /** The file's points and phases, checked against the course that they are for. */
  pointsFor(course: Course): Record<string, number>;
  phasesFor(course: Course): readonly Phase[];
}

export function readConfig(file: string): ConfigFile {
  const { value, placeOf } = readJsonFile(file, configSchema);
  const { $schema: _forEditors, ...config } = value;
  const folder = dirname(file);
  const packages = config.packages === undefined ? undefined : resolve(folder, config.packages);
  if (packages && !statSync(packages, { throwIfNoEntry: false })?.isDirectory()) {
    throw new FileError(
      placeOf(["packages"]),
      `There is no folder ${packages}. Give its path from this file's folder.`,
    );
  }

  function configure(course: Course): Course {
    try {
      return configureCourse(course, config);
    } catch (error) {
      throw error instanceof SettingError ? new FileError(placeOf(error.path), error.message) : error;
    }
  }

  function pointsFor(course: Course): Record<string, number> {
    const ids = course.phases.flatMap((phase) => phase.checks.map(({ id }) => id));
    const unknown = Object.keys(config.points ?? {}).find((id) => !ids.includes(id));
    if (unknown === undefined) return config.points ?? {};
    const message = `The course ${course.id} has no check "${unknown}". ${suggest(unknown, ids)}`;
    throw new FileError(placeOf(["points", unknown]), message);
  }

  function phasesFor(course: Course): readonly Phase[] {
    try {
      return selectPhases(course, config.phase?.toString());
    } catch (error) {
      throw error instanceof UserError ? new FileError(placeOf(["phase"]), error.message) : error;
    }
  }

  return { value: config, placeOf, folder, packages, configure, pointsFor, phasesFor };
}
