import { join } from "node:path";
import { UserError } from "../../core/errors.ts";
import type { LanguageId } from "../../core/result/types.ts";
import { render } from "../../core/text/catalogue.ts";
import type { Installation } from "../../grading/context.ts";
import { courseFileIn } from "../../grading/courses/load.ts";
import { REWRITTEN_FILE } from "../../grading/courses/rewritten.ts";
import type { Settings } from "../../grading/settings.ts";
import { browserToolchains } from "../../languages/browser.ts";
import { courseFiles } from "../handout/course-files.ts";
import { configuredRuntimeFiles, filesUnder, type HandoutFile, readFrom, textFile } from "../handout/runtime-files.ts";
import { courseScript } from "./course-script.ts";
import { indexPage } from "./index-page.ts";
import { packedKit } from "./kits.ts";
import { COURSE_SCRIPT, MANIFEST_FILE, type SiteManifest } from "./manifest.ts";
import { pageFiles } from "./page-files.ts";

export interface SiteChoices {
  phase?: string;
  languages: LanguageId[];
  tell(news: string): void;
}

/** Every file of a course's site. */
export async function siteFiles(
  installation: Installation,
  settings: Settings,
  choices: SiteChoices,
): Promise<HandoutFile[]> {
  const { root } = installation;
  const page = pageFiles(root).map((path) => readFrom(join(root, "dist/site"), path));
  const course = await handedOut(installation, settings, choices.phase);
  const entry = settings.outside && courseFileIn(settings.outside.folder);
  const hidden = settings.course.phases.flatMap(({ checks }) => checks).find((check) => check.hidden);
  if (hidden && entry?.endsWith(".ts"))
    throw new UserError(
      `The check ${hidden.id} is hidden, but its code would be in the site. Publish a copy of the course without it.`,
    );
  const script = entry?.endsWith(".ts") ? [textFile(COURSE_SCRIPT, await courseScript(entry))] : [];
  const kits = new Map<string, Awaited<ReturnType<typeof packedKit>>>();
  for (const recipe of new Set(choices.languages.flatMap((language) => browserToolchains[language]?.kit ?? [])))
    kits.set(recipe.id, await packedKit(recipe, choices.tell));

  const isLicences = ({ path }: HandoutFile) => path === "LICENSES.txt";
  const ownLicences = [readFrom(root, join(root, "LICENSE")), ...page.filter(isLicences)];
  const licences = [
    ...ownLicences.map(({ bytes }) => new TextDecoder().decode(bytes)),
    ...[...kits.values()].map((kit) => kit.licences),
  ];
  const files = [
    textFile("index.html", indexPage(render(settings.course.title, "en"))),
    textFile("LICENSES.txt", licences.join("\n")),
    ...page.filter((file) => !isLicences(file)),
    ...script,
    ...filesUnder(join(root, "dist/grammars")).map((path) => readFrom(join(root, "dist"), path)),
    ...[...kits.values()].flatMap(({ pieces }) => pieces),
  ];
  const manifest: SiteManifest = {
    version: 1,
    files: Object.fromEntries(course.map(({ path, bytes }) => [path, Buffer.from(bytes).toString("base64")])),
    languages: choices.languages,
    kits: Object.fromEntries(
      [...kits].map(([id, { pieces }]) => [id, pieces.map(({ path, bytes }) => ({ path, size: bytes.length }))]),
    ),
    written: [...files.map(({ path }) => path), MANIFEST_FILE],
  };
  return [...files, textFile(MANIFEST_FILE, JSON.stringify(manifest))];
}

/** What a handout would hold of the course, and so no solution, later starter or hidden check. */
async function handedOut(
  installation: Installation,
  settings: Settings,
  phase: string | undefined,
): Promise<HandoutFile[]> {
  const choices = { phase, withStarters: false };
  const own = await courseFiles(settings, choices);
  if (settings.outside) return own;
  const builtIn = configuredRuntimeFiles({ ...installation, courses: [settings.course] }, settings, choices);
  return [...own, ...builtIn.filter(({ path }) => /^(phases|locales)\//.test(path) || path === REWRITTEN_FILE)];
}
