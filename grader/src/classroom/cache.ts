import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { GradeOptions } from "../core/course/grade-options.ts";
import type { Runtime } from "../core/program/runtime.ts";
import type { Submission } from "../core/program/submission.ts";
import type { LanguageId, SubmissionResult } from "../core/result/types.ts";
import type { Settings } from "../grading/settings.ts";
import { digestOf } from "../grading/submission/read.ts";
import { cacheFolder } from "../runtime/native/cache-folder.ts";
import { hashOf, markingFingerprint } from "./fingerprint.ts";
import { messageOf } from "./message-of.ts";
import { withReplaysAt } from "./replays.ts";
import type { Warn } from "./types.ts";

export interface ResultCache {
  read(submission: Submission): Promise<SubmissionResult | undefined>;
  write(submission: Submission, result: SubmissionResult): Promise<void>;
}

const keptMs = 60 * 86_400_000;

/** One folder for each way of marking, and in it one file for each submission, written as soon as it is graded. */
export async function openCache(
  root: string,
  options: Settings & GradeOptions,
  warn: Warn,
): Promise<ResultCache | undefined> {
  const marking = await markingFingerprint(root, options);
  const { runtime, launcher, courseArgument, packages, findsLines } = options;
  const machine = [process.version, process.platform, process.arch, libraryVersions(), packagesStamp(packages)];
  let folder: string;
  try {
    const results = join(cacheFolder(), "results-1");
    folder = join(results, hashOf([marking, runtime.sandbox, launcher, courseArgument, findsLines, machine]));
    // Results hold students' source.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    utimesSync(folder, new Date(), new Date());
    dropUnused(results);
  } catch (error) {
    warn(`Results will not be cached: ${messageOf(error)}.`);
    return undefined;
  }
  // Not the location: a browser saves the second download as "submissions (1).zip".
  const pathOf = ({ id, files, chosenFile }: Submission): string =>
    join(folder, `${hashOf([id, digestOf(files), chosenFile])}.json`);
  const tools = new Map<LanguageId | null, Promise<string | undefined>>();
  const toolOf = (language: LanguageId | null): Promise<string | undefined> => {
    const tool = tools.get(language) ?? describeTool(runtime, language);
    tools.set(language, tool);
    return tool;
  };
  let hasWarned = false;
  return {
    async read(submission) {
      try {
        const { tool, result } = JSON.parse(readFileSync(pathOf(submission), "utf8"));
        const isCurrent = tool && tool === (await toolOf(result.language));
        return isCurrent ? withReplaysAt(result, submission.location) : undefined;
      } catch {
        return undefined;
      }
    },
    async write(submission, result) {
      if (result.status === "error") return;
      try {
        writeFileAtomic.sync(pathOf(submission), JSON.stringify({ tool: await toolOf(result.language), result }), {
          fsync: false,
        });
      } catch (error) {
        if (!hasWarned) warn(`Some results could not be cached: ${messageOf(error)}.`);
        hasWarned = true;
      }
    },
  };
}

/** Looked up only for the languages that a class uses. Nothing, if the tool has gone. */
async function describeTool(runtime: Runtime, language: LanguageId | null): Promise<string | undefined> {
  if (language === null) return "none";
  return runtime.tool(language).then(hashOf, () => undefined);
}

/** These two are installed beside the bundle, not inside it. */
function libraryVersions(): unknown[] {
  const load = createRequire(import.meta.url);
  return ["esbuild", "typescript"].map((name) => load(`${name}/package.json`).version);
}

/** Installing, updating or removing a package rewrites its folder. */
function packagesStamp(packages: string | undefined): unknown {
  if (packages === undefined) return undefined;
  return [packages, join(packages, "node_modules")]
    .filter(existsSync)
    .map((folder) =>
      readdirSync(folder).map((name) => [
        folder,
        name,
        statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs,
      ]),
    );
}

function dropUnused(results: string): void {
  for (const name of readdirSync(results)) {
    const used = statSync(join(results, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - used > keptMs) rmSync(join(results, name), { recursive: true, force: true });
  }
}
