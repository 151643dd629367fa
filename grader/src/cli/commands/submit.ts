import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { UserError } from "../../core/errors.ts";
import { resultHeader } from "../../core/result/summary.ts";
import type { Text } from "../../core/text/catalogue.ts";
import { commandLine } from "../../core/text/command-line.ts";
import type { CliContext } from "../../grading/context.ts";
import { type Assessment, assess } from "../../learn/assess.ts";
import { setAside } from "../../learn/copies.ts";
import { type Coursework, openCoursework, positionOf, type StudentFlags, shown } from "../../learn/coursework.ts";
import { say, shortcomingsOf, zipNameOf, zipOf } from "../../learn/hand-in.ts";
import { lookOf, print } from "../../learn/output.ts";
import { existingPrograms } from "../../learn/own-programs.ts";
import { recordingName } from "../../learn/recording.ts";
import { renderTerminal } from "../../reports/terminal/index.ts";

export async function run(
  context: CliContext,
  _args: string[],
  flags: StudentFlags & { out?: string },
): Promise<number> {
  const coursework = await openCoursework(context, flags);
  const { options } = coursework;
  const zip = flags.out ? resolve(context.cwd, flags.out) : join(dirname(coursework.folder), zipNameOf(options.course));
  if (!/\.zip$/i.test(zip) || statSync(zip, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(say.notZip(shown(coursework, zip)));
  }
  const found = await assess(coursework, positionOf(coursework), options.phases);
  const result = { ...resultHeader(options), submissions: [found.result] };
  process.stdout.write(renderTerminal(result, { ...lookOf(options.locale), launcher: context.launcher }));
  if (found.program.length === 0) throw new UserError(say.nothing);

  const recording = join(coursework.folder, recordingName);
  const recorded = existsSync(recording) ? [{ path: recordingName, bytes: readFileSync(recording) }] : [];
  const files = [...found.program, ...recorded];
  const bytes = zipOf(files);
  const earlier = setAside(coursework.folder, [zip]);
  mkdirSync(dirname(zip), { recursive: true });
  writeFileSync(zip, bytes);
  print(
    coursework,
    "",
    ...warnings(coursework, found),
    ...leftOut(coursework, found),
    ...(earlier ? [say.earlier(shown(coursework, earlier))] : []),
  );
  print(coursework, say.written(shown(coursework, zip), files.map(({ path }) => path).join(", ")));
  // `grade` takes the remembered course only for work/, so the command names it.
  const course = options.outside ? shown(coursework, options.outside.folder) : options.course.id;
  const regrade = [
    "grade",
    shown(coursework, zip),
    "--course",
    course,
    ...(flags.phase ? ["--phase", flags.phase] : []),
  ];
  print(coursework, say.regrade(`${context.launcher} ${commandLine(regrade)}`), say.upload);
  return found.result.status === "error" ? 2 : 0;
}

/** The course's file in a second language may be the one that the student means. */
function leftOut(coursework: Coursework, { result }: Assessment): Text[] {
  return existingPrograms(coursework)
    .filter(({ language }) => result.language !== null && language !== result.language)
    .map(({ path, language }) =>
      say.leftOut(shown(coursework, path), `${coursework.options.launcher} start --language ${language}`),
    );
}

function warnings({ folder, options }: Coursework, { result, program }: Assessment): Text[] {
  if (result.status !== "graded") return shortcomingsOf(result);
  const modified = (path: string) => statSync(join(folder, path), { throwIfNoEntry: false })?.mtimeMs ?? Number.NaN;
  const isRecordingOld = program.some(({ path }) => modified(path) > modified(recordingName));
  return [...shortcomingsOf(result), ...(isRecordingOld ? [say.oldRecording(options.launcher)] : [])];
}
