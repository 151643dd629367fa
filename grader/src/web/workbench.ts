import type { LanguageId } from "../core/result/types.ts";
import { parserFile } from "../core/syntax/parse.ts";
import { type Locale, render } from "../core/text/catalogue.ts";
import { languages } from "../languages/index.ts";
import { verdict } from "../learn/feedback.ts";
import { say as feedback } from "../learn/feedback-text.ts";
import { lessonFor } from "../learn/lesson.ts";
import type { Stepping } from "../learn/stepping.ts";
import { type Content, html } from "../reports/html/html.ts";
import { prose } from "../reports/html/prose.ts";
import { Checker } from "./checker.ts";
import { find, show } from "./dom.ts";
import { Editor } from "./editor.ts";
import { feedbackView, marksOf } from "./feedback-view.ts";
import { announce, showPanel, warn } from "./frame.ts";
import { phaseList } from "./layout.ts";
import { showLesson } from "./lesson-view.ts";
import { Runner } from "./runner.ts";
import { stepView } from "./stepper.ts";
import type { Student } from "./student.ts";
import { keepGrammars } from "./supplies.ts";
import { say } from "./text.ts";

/** Keeps the lesson, the editor and the feedback in step with the student's work. */
export class Workbench {
  readonly editor: Editor;
  readonly checker: Checker;
  readonly runner: Runner;
  readonly locale: Locale;
  stepping: Stepping | undefined;
  readonly #downloaded = new Map<string, number>();
  #isLoading = false;
  #wasSaved = true;

  constructor(readonly student: Student) {
    this.locale = student.place.locale;
    this.runner = new Runner(student);
    this.checker = new Checker(student, () => this.draw());
    this.editor = new Editor(find("#editor"), (text) => {
      student.work.edit(text);
      this.#noteSaving(student.work.isSaved);
      if (!this.runner.isRunning) showPanel("feedback");
      this.checker.checkSoon();
    });
    student.site.onProgress = (kit, bytes) => {
      this.#downloaded.set(kit, bytes);
      this.draw();
    };
  }

  openLanguage(language: LanguageId): void {
    const { student, locale } = this;
    this.runner.stop();
    this.#noteSaving(student.move({ language }) && student.work.isSaved);
    student.work.follow();
    for (const id of ["work", "language", "hand-in"]) find(`#${id}`).hidden = false;
    find("#welcome").hidden = true;
    find<HTMLSelectElement>("#language").value = language;
    show(find("#file"), student.file);
    this.editor.open(student.work.text, language, render(say.editor(student.file), locale));
    // Until the tools are ready, the phases show as they last stood.
    const kept = student.work.versions().map(({ reason }) => reason);
    this.checker.passed = student.phases.filter((_, at) => kept.includes(at + 1)).map(({ id }) => id);
    this.load();
    this.openPhase(student.position.phase);
  }

  openPhase(phase: string): void {
    const { student } = this;
    student.move({ phase });
    showLesson(lessonFor(student.coursework(), student.position), this.locale);
    if (!this.runner.isRunning) showPanel("feedback");
    if (student.place.language) this.checker.checkAfresh();
    else this.draw();
  }

  /** Puts another text in the editor. The one that was there becomes a version. */
  replace(text: string): void {
    this.student.work.replace(text);
    this.#noteSaving(this.student.work.isSaved);
    this.showWork();
  }

  showWork(): void {
    this.editor.replace(this.student.work.text);
    this.checker.checkSoon();
  }

  /** A failure shows as the check's own, with a way to try again. */
  load(): void {
    const { language, site } = this.student;
    this.#isLoading = true;
    const loaded = (): void => {
      this.#isLoading &&= this.student.language !== language;
      this.draw();
    };
    site.tools.load(language).then(loaded, loaded);
    keepGrammars([parserFile, languages[language].grammar]).catch(() => {});
  }

  draw(): void {
    const { student, checker, locale } = this;
    const { found, warnings, state } = checker;
    if (state === "due") this.stepping = undefined;
    if (state === "locating" && !this.stepping) find("#feedback").scrollTop = 0;
    show(
      find("#phases"),
      phaseList(student.site.settings.course, student.phases, student.position.current, checker.passed, locale),
    );
    if (!student.place.language) return;
    show(
      find("#busy"),
      state !== "done" &&
        !this.#isLoading &&
        html`<span class="working">${prose(feedback.checking(student.file), locale)}</span>`,
    );
    find("#feedback").dataset.state = state;
    find("#details").hidden = this.stepping !== undefined;
    find("#stepper").hidden = !this.stepping;
    if (this.stepping) this.#drawStep(this.stepping);
    else if (!found) show(find("#details"), this.#isLoading && this.#progress());
    else if (state !== "due") {
      show(find("#details"), feedbackView(student, found, warnings));
      this.editor.mark(marksOf(student, found, warnings));
      announce(verdict(student.coursework(), student.position, found).text);
    }
  }

  #drawStep(stepping: Stepping): void {
    const line = stepping.trace.steps[stepping.at]?.line;
    show(find("#stepper"), stepView(stepping, this.locale));
    this.editor.mark(line ? [{ line, kind: "step", message: "" }] : []);
    if (line) this.editor.reveal(line);
  }

  /** With no value once it has all come, since starting it takes a while too. */
  #progress(): Content {
    const { language, site } = this.student;
    const { kit = "", bytes = 1 } = site.downloadFor(language) ?? {};
    const percent = Math.floor((100 * (this.#downloaded.get(kit) ?? 0)) / bytes);
    return html`<label class="loading"><span>${prose(say.loading(languages[language].name), this.locale)}</span>
      <progress max="100" ${percent < 100 && html`value="${percent}"`}></progress></label>`;
  }

  #noteSaving(isSaved: boolean): void {
    show(
      find("#saved"),
      html`<span class="${isSaved ? "faint" : "bad"}">${render(isSaved ? say.saved : say.unsaved, this.locale)}</span>`,
    );
    if (isSaved !== this.#wasSaved) warn(isSaved ? undefined : say.storageRefused, this.locale);
    this.#wasSaved = isSaved;
  }
}
