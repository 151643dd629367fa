import type { Phase } from "../core/course/types.ts";
import type { Submission } from "../core/program/submission.ts";
import type { LanguageId } from "../core/result/types.ts";
import { startersOf } from "../grading/courses/programs.ts";
import { languages } from "../languages/index.ts";
import type { Coursework, Position } from "../learn/coursework.ts";
import { type Place, readPlace } from "./place.ts";
import { type Site, submissionOf } from "./site.ts";
import { Records } from "./storage.ts";
import { Work } from "./work.ts";

/** What the page knows of its student, also in the forms that `learn` works with. */
export class Student {
  readonly records: Records;
  readonly place: Place;
  /** Those that can be run here. */
  readonly languages: LanguageId[];
  /** Up to the last that the instructor asks for. */
  readonly phases: readonly Phase[];
  readonly #works = new Map<LanguageId, Work>();

  constructor(readonly site: Site) {
    const { course, phases } = site.settings;
    this.records = new Records(course.id, () => localStorage);
    this.languages = site.manifest.languages.filter((id) => site.downloadFor(id));
    this.place = readPlace(this.records, this.languages);
    this.phases = course.phases.slice(0, course.phases.indexOf(phases.at(-1) as Phase) + 1);
  }

  /** Says whether the browser kept it. */
  move(change: Partial<Place>): boolean {
    return this.records.write("place", Object.assign(this.place, change));
  }

  /** Before they have chosen, the lesson is shown in the first language. */
  get language(): LanguageId {
    return this.place.language ?? (this.languages[0] as LanguageId);
  }

  get file(): string {
    return `${this.site.settings.course.file}${languages[this.language].extensions[0]}`;
  }

  get work(): Work {
    const { language } = this;
    const known = this.#works.get(language);
    if (known) return known;
    const starter = startersOf(this.phases[0] as Phase).find((program) => program.language === language);
    const text = starter
      ? new TextDecoder().decode(starter.bytes).replace(/\r\n?/g, "\n")
      : languages[language].samples.empty;
    const work = new Work(this.records, language, text);
    this.#works.set(language, work);
    return work;
  }

  get submission(): Submission {
    return submissionOf({ [this.file]: this.work.text });
  }

  get position(): Position {
    const current = this.phases.find(({ id }) => id === this.place.phase) ?? (this.phases[0] as Phase);
    const number = this.phases.indexOf(current) + 1;
    return {
      language: this.language,
      phase: current.id,
      hints: this.place.hints,
      current,
      number,
      file: `/${this.file}`,
    };
  }

  /** `signal` calls off whatever is built or played with its options. */
  coursework(signal?: AbortSignal): Coursework {
    const options = { ...this.site.settings, ...this.site.options({ locale: this.place.locale }, signal) };
    return { context: this.site.context, folder: "/", options };
  }
}
