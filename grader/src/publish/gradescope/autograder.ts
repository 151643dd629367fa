import { join } from "node:path";
import { unzipSync, type Zippable, zipSync } from "fflate";
import { render } from "../../core/text/catalogue.ts";
import { phrases } from "../../core/text/phrases.ts";
import type { CliContext } from "../../grading/context.ts";
import type { Settings } from "../../grading/settings.ts";
import { renderUnscored } from "../../reports/gradescope.ts";
import { courseFiles } from "../handout/course-files.ts";
import { handoutManifest } from "../handout/manifest.ts";
import { type HandoutFile, jsonFile, readFrom, runtimeFiles, textFile } from "../handout/runtime-files.ts";

const say = phrases("autograder", {
  unfinished:
    "The autograder could not finish, so there is no score yet. This is not a zero. Please tell your instructor.",
});

/** Gradescope's default container has 768 MB, which the grader shares. */
const programMb = 512;

const scripts = join(import.meta.dirname, "scripts");

/** The zip to upload: the two scripts, hilo itself, and under `assignment/` what students' programs may not read. */
export async function autograderZip(
  context: CliContext,
  settings: Settings,
  phase: string | undefined,
): Promise<Uint8Array> {
  const { seed, locale, strict } = settings;
  const flags = [`--seed=${seed}`, `--locale=${locale}`, ...(strict ? ["--strict"] : [])];
  const { scripts: _, packageManager: __, ...manifest } = handoutManifest(context.root);
  const config = { ...settings.config, limits: { memoryMb: programMb, ...(settings.config?.limits as object) } };
  const files = [
    ...["setup.sh", "run_autograder"].map((name) => ({ ...readFrom(scripts, join(scripts, name)), executable: true })),
    ...inside("hilo", [...runtimeFiles(context, { withStarters: false }), jsonFile("package.json", manifest)]),
    ...inside("assignment", [
      ...(await courseFiles({ ...settings, config }, { phase, withStarters: false, withHidden: true })),
      textFile("flags.txt", `${flags.join("\n")}\n`),
      textFile("fallback.json", renderUnscored(render(say.unfinished, locale), locale)),
    ]),
  ];
  // The high half of a Unix zip entry's attributes is its file mode.
  const entries: Zippable = Object.fromEntries(
    files.map(({ path, bytes, executable }) => [
      path,
      [bytes, { os: 3, attrs: (executable ? 0o100755 : 0o100644) * 0x10000 }],
    ]),
  );
  return zipSync(entries);
}

export function isAutograder(zip: Uint8Array): boolean {
  try {
    return "assignment/flags.txt" in unzipSync(zip, { filter: ({ name }) => name === "assignment/flags.txt" });
  } catch {
    return false;
  }
}

function inside(folder: string, files: readonly HandoutFile[]): HandoutFile[] {
  return files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}
