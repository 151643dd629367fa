import { SourceMap } from "node:module";
import { dirname, resolve } from "node:path";
import type { Check, Course } from "../../../core/course/types.ts";
import { UserError } from "../../../core/errors.ts";
import { ProgramProblem } from "../../../core/program/problem.ts";
import { FileError, type Place } from "../../config/file-error.ts";
import { type Bundle, bundleCourse } from "./bundle.ts";
import { placeOfId, validateCourse, validateOutcome } from "./validate.ts";

const scriptName = "hilo-outside-course";

/** Loads a course that is written against the API. A fault in its code is reported at its own file and line. */
export async function loadFullCourse(entry: string): Promise<{ course: Course; code: string }> {
  const bundle = await bundleCourse(entry);
  const blame = (error: unknown, fallback: Place): never => {
    if (error instanceof UserError || error instanceof ProgramProblem) throw error;
    const message = `${String(error).replace(/\.$/, "")}. The fault is in the course's code; correct it here.`;
    throw new FileError(placeInStack(error, bundle, entry) ?? fallback, message);
  };

  // A data URL needs no folder to write to.
  const script = Buffer.from(`${bundle.code}\n//# sourceURL=${scriptName}`).toString("base64");
  const exported = await import(`data:text/javascript;base64,${script}#${scriptName}`).catch((error) =>
    blame(error, { file: entry }),
  );
  const course = validateCourse(exported.default, bundle.sources);

  const guarded = (check: Check): Check => ({
    ...check,
    async run(context) {
      const place = placeOfId(check.id, bundle.sources);
      try {
        return validateOutcome(await check.run(context), check.id, place);
      } catch (error) {
        // What the grader throws on the way, such as a full disk, is not the course's fault.
        if (error instanceof Error && !placeInStack(error, bundle, entry)) throw error;
        return blame(error, place);
      }
    },
  });
  const phases = course.phases.map((phase) => ({ ...phase, checks: phase.checks.map(guarded) }));
  return { course: { ...course, phases }, code: bundle.code };
}

function placeInStack(error: unknown, { sourceMap }: Bundle, entry: string): Place | undefined {
  const frame = error instanceof Error ? error.stack?.match(new RegExp(`${scriptName}:(\\d+):(\\d+)`)) : undefined;
  if (!frame) return undefined;
  const origin = new SourceMap(JSON.parse(sourceMap)).findEntry(Number(frame[1]) - 1, Number(frame[2]) - 1);
  if (!("originalSource" in origin)) return undefined;
  return { file: resolve(dirname(entry), decodeURI(origin.originalSource)), line: origin.originalLine + 1 };
}
