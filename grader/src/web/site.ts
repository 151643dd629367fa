import type { GradeOptions } from "../core/course/grade-options.ts";
import { selectPhases } from "../core/course/select-phases.ts";
import type { Submission } from "../core/program/submission.ts";
import { resultHeader } from "../core/result/summary.ts";
import type { LanguageId, Result } from "../core/result/types.ts";
import type { Locale } from "../core/text/locales.ts";
import type { CliContext, Installation } from "../grading/context.ts";
import { gradeSubmission } from "../grading/grade-submission.ts";
import { resolveSettings, type Settings } from "../grading/settings.ts";
import { browserToolchains } from "../languages/browser.ts";
import { languages } from "../languages/index.ts";
import { MANIFEST_FILE, type SiteManifest } from "../publish/site/manifest.ts";
import { BrowserTools } from "../runtime/browser/index.ts";
import { mount } from "./node/fs.ts";
import { fetchOwn, suppliesOf } from "./supplies.ts";

/** Each means what the flag of the same name means to `hilo grade`. */
interface GradeFlags {
  phase?: string | number;
  seed?: number;
  strict?: boolean;
  locale?: Locale;
}

/** The course that this page is for, and the means to mark it. */
export class Site {
  readonly tools: BrowserTools;
  /** Hears how many bytes of a kit have been downloaded. */
  onProgress = (_kit: string, _bytes: number): void => {};

  static async open(installation: Installation): Promise<Site> {
    const manifest: SiteManifest = await (await fetchOwn(MANIFEST_FILE)).json();
    mount(manifest.files);
    const context = { ...installation, cwd: "/", launcher: "pnpm" };
    return new Site(manifest, context, await resolveSettings(context, {}));
  }

  private constructor(
    readonly manifest: SiteManifest,
    readonly context: CliContext,
    readonly settings: Settings,
  ) {
    const offered = Object.fromEntries(manifest.languages.map((id) => [id, browserToolchains[id]]));
    this.tools = new BrowserTools(
      languages,
      offered,
      suppliesOf(manifest, (kit, bytes) => this.onProgress(kit, bytes)),
    );
  }

  /** Undefined for a language that needs the command line. */
  downloadFor(language: LanguageId): { kit: string; bytes: number } | undefined {
    const kit = browserToolchains[language]?.kit.id;
    return kit ? { kit, bytes: (this.manifest.kits[kit] ?? []).reduce((sum, { size }) => sum + size, 0) } : undefined;
  }

  options(changes: Partial<GradeOptions>, signal?: AbortSignal): GradeOptions {
    return { ...this.settings, runtime: this.tools.runtime(signal), ...changes };
  }

  /** `window.hilo.grade`. */
  async grade(
    files: Record<string, string | Uint8Array>,
    { phase, seed, strict, locale }: GradeFlags = {},
  ): Promise<Result> {
    const { settings } = this;
    const phases = phase === undefined ? settings.phases : selectPhases(settings.course, String(phase));
    const options = this.options({
      phases,
      seed: seed ?? settings.seed,
      strict: strict ?? false,
      locale: locale ?? "en",
    });
    return { ...resultHeader(options), submissions: [await gradeSubmission(submissionOf(files), options)] };
  }
}

export function submissionOf(files: Record<string, string | Uint8Array>): Submission {
  const entries = Object.entries(files).sort(([left], [right]) => (left < right ? -1 : 1));
  return {
    id: entries[0]?.[0] ?? "work",
    files: entries.map(([path, contents]) => ({
      path,
      bytes: typeof contents === "string" ? new TextEncoder().encode(contents) : contents,
    })),
  };
}
