import type { Course } from "../../core/course/types.ts";
import { ProgramProblem } from "../../core/program/problem.ts";
import type { ProgramSource, Submission } from "../../core/program/submission.ts";
import type { SourceFile } from "../../core/result/types.ts";
import { dataFilesOf } from "./data-files.ts";
import { entriesAmong, isCourseFile } from "./entry-points.ts";
import { say } from "./messages.ts";
import { isNotebook } from "./notebook.ts";
import { inOtherLanguage } from "./other-languages.ts";
import { filesOf } from "./program-files.ts";
import { isReplaced, withProvided } from "./provided.ts";
import { isLitter } from "./read.ts";
import { mayStartProgram, type Source, sourcesIn, unknownLanguage, whyUnreadable } from "./sources.ts";

const MOST_NAMED = 10;

/** Picks the one program out of what was handed in. */
export function findProgram(
  submission: Submission,
  course: string | Pick<Course, "file" | "provided" | "worksOnFiles">,
): { source: ProgramSource } | { problem: ProgramProblem } {
  const { file: courseFile, provided = [], worksOnFiles } = typeof course === "string" ? { file: course } : course;
  const sources = sourcesIn(submission.files.filter((file) => !isReplaced(file, provided)));
  const [entry, ...rivals] = candidatesIn(sources, submission, courseFile);
  if (!entry?.language) return { problem: noProgram(submission, courseFile) };
  const { files, given } = withProvided(entry, entry.language, sources, provided, courseFile);
  const isDriven = given.includes(files[0] as Source);
  if (rivals.some((rival) => !isDriven || !files.includes(rival))) {
    const candidates = [entry, ...rivals].map(({ submittedPath }) => submittedPath);
    const message = say.ambiguous(
      [...candidates.slice(0, MOST_NAMED), ...(candidates.length > MOST_NAMED ? ["…"] : [])].join(", "),
    );
    return { problem: new ProgramProblem({ status: "ambiguous", diagnosis: "several-programs", message, candidates }) };
  }
  const unreadable = files.find((file) => file.unreadable)?.unreadable;
  if (unreadable)
    return { problem: new ProgramProblem({ status: unreadable.isOurLimit ? "error" : "build-failed", ...unreadable }) };
  const plain = ({ path, text }: Source): SourceFile => ({ path, text });
  const data = dataFilesOf(files, submission.files);
  const [first = entry, ...rest] = files;
  const source: ProgramSource = { language: entry.language.id, files: [plain(first), ...rest.map(plain)], data };
  const paths = given.map(({ path }) => path);
  return { source: { ...source, ...(paths.length > 0 && { provided: paths }), ...(worksOnFiles && { worksOnFiles }) } };
}

function candidatesIn(sources: readonly Source[], { chosenFile }: Submission, courseFile: string): Source[] {
  if (chosenFile !== undefined) return sources.filter(({ submittedPath }) => submittedPath === chosenFile);
  const entries = entriesAmong(sources);
  const isNamed = ({ path }: Source) => isCourseFile(path, courseFile);
  const programs = sources.filter(({ language }) => language);
  const preferences: ((source: Source) => boolean)[] = [
    (source) => isNamed(source) && /^(work\/)?[^/]+$/i.test(source.path),
    isNamed,
    ({ text, unreadable }) => unreadable !== undefined || text.trim() !== "",
    ({ unreadable }) => !unreadable,
    ({ path }) => !/(^|[/_.-])tests?[/_.-]/i.test(path),
    // A script that neither reads nor draws nor prints is some other tool's file.
    ({ code, language }) =>
      Boolean(language?.entryPoint) || /\b(import|require|input|print|console|random|stdin)\b/.test(code),
    // An IDE starts each project with a greeting, which is often left beside the real program.
    ({ text, code }) =>
      !/"Hello(,? world| and welcome)!?(\\n)?"/i.test(text) || /\b(new|random|input|scanf|cin)\b/.test(code),
    // A notebook beside a script is its draft.
    ({ path }) => !isNotebook(path),
  ];
  // With no entry point at all, building the likeliest file lets the compiler say what is wrong with it.
  const start = [entries, programs.filter(mayStartProgram), programs].find((list) => list.length > 0) ?? [];
  const preferred = preferences.reduce(
    (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left),
    start,
  );
  const programText = (source: Source) =>
    (source.language ? filesOf(source, source.language, sources) : []).map(({ text }) => text).join("\0");
  return preferred.length > 1
    ? [...new Map(preferred.toReversed().map((source) => [programText(source), source])).values()].reverse()
    : preferred;
}

function noProgram({ files, chosenFile }: Submission, courseFile: string): ProgramProblem {
  if (chosenFile !== undefined) {
    return new ProgramProblem({ status: "error", diagnosis: "no-such-file", message: say.noSuchChoice(chosenFile) });
  }
  const other = inOtherLanguage(files.map(({ path }) => path).filter((path) => !isLitter(path)));
  if (other) {
    const message = unknownLanguage(other.path, other.language);
    return new ProgramProblem({ status: "error", diagnosis: "unknown-language", message });
  }
  const reasons = files.map(whyUnreadable);
  const telling = reasons.find(
    (reason) => reason?.diagnosis === "formatted-document" || reason?.diagnosis === "utf-16",
  );
  return new ProgramProblem({
    status: "no-program",
    ...(telling ?? { diagnosis: "no-program", message: say.noProgram(courseFile) }),
  });
}
