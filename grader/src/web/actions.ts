import type { LanguageId } from "../core/result/types.ts";
import { gradeSubmission } from "../grading/grade-submission.ts";
import { findProgram } from "../grading/submission/find-program.ts";
import { SOURCE_BYTES } from "../grading/submission/read.ts";
import { zipNameOf, zipOf } from "../learn/hand-in.ts";
import { hintsFor } from "../learn/hints.ts";
import type { Action } from "../learn/keys.ts";
import { say as live } from "../learn/live-view.ts";
import { startStepping, stepFor } from "../learn/stepping.ts";
import { dialog, download, handInView, showDialog, versionsView } from "./dialogs.ts";
import { find } from "./dom.ts";
import { checkInFocus } from "./feedback-view.ts";
import { showPanel, showView, warn } from "./frame.ts";
import { submissionOf } from "./site.ts";
import { say } from "./text.ts";
import type { Workbench } from "./workbench.ts";

/** What each button does, by its `data-action`. It is given the button's `data-value`. */
export function actionsOf(bench: Workbench): Record<string, (value: string) => unknown> {
  const { student, checker, runner, editor, locale } = bench;
  const { course } = student.site.settings;
  return {
    view: showView,
    panel: showPanel,
    close: () => dialog().close(),
    dismiss: () => warn(undefined, locale),
    skip() {
      showView("code");
      if (student.place.language) editor.focus();
      else find("#welcome button").focus();
    },
    language(id) {
      bench.openLanguage(id as LanguageId);
      // Without this, a browser that is short of room may clear the work away.
      void navigator.storage?.persist?.();
      showView("lesson");
      find("#lesson").focus();
    },
    phase(id) {
      const isOnward = document.activeElement?.closest("#feedback");
      bench.openPhase(id);
      showView("lesson");
      if (isOnward) find("#lesson").focus();
    },
    retry() {
      bench.load();
      checker.checkAfresh();
    },
    run: () => (runner.isRunning ? runner.stop() : runner.run()),
    play: (args) => (student.place.language ? runner.run(args.split(" ").filter(Boolean)) : showView("code")),
    replay: () => runner.run(checker.found && checkInFocus(checker.found)?.replayParts?.args),
    endInput: () => runner.screen.answer({ kind: "end-of-input" }),
    line: (number) => editor.focus(Number(number)),
    async hint() {
      // The first hint is about the line.
      await checker.finished;
      if (!checker.found || checker.state !== "done") return;
      const { subject } = hintsFor(student.coursework(), checker.found);
      const { hints } = student.place;
      student.move({ hints: { ...hints, [subject]: (hints[subject] ?? 0) + 1 } });
      bench.draw();
      const newest = [...document.querySelectorAll<HTMLElement>("section.hint")].at(-1);
      newest?.focus({ preventScroll: true });
      newest?.scrollIntoView({ block: newest.offsetHeight > find("#feedback").offsetHeight ? "start" : "nearest" });
    },
    async startSteps() {
      const { found, signal } = checker;
      const stepping = found && (await startStepping(found).catch(() => undefined));
      if (signal.aborted) return;
      bench.stepping = stepping;
      bench.draw();
      if (stepping) find("#stepper .primary").focus();
      else warn(live.noSteps, locale);
    },
    step(move) {
      if (bench.stepping) bench.stepping.at = stepFor(move as Action, bench.stepping) ?? 0;
      bench.draw();
    },
    endSteps() {
      bench.stepping = undefined;
      bench.draw();
      find("#feedback").focus();
    },
    open: () => find("#chooser").click(),
    versions: () => showDialog(say.versions, versionsView(student.work, locale), locale),
    restore(name) {
      const text =
        name === "" ? student.work.starter : student.work.versions().find((each) => each.name === name)?.text;
      dialog().close();
      if (text !== undefined) bench.replace(text);
    },
    async handIn() {
      const marking = new AbortController();
      dialog().addEventListener("close", () => marking.abort(), { once: true });
      showDialog(say.handIn, handInView(student.file, zipNameOf(course), undefined, locale), locale);
      const result = await gradeSubmission(student.submission, student.coursework(marking.signal).options);
      if (!marking.signal.aborted)
        showDialog(say.handIn, handInView(student.file, zipNameOf(course), result, locale), locale);
    },
    download: () => download(zipNameOf(course), zipOf(student.submission.files)),
  };
}

/** Reads a file as the grader would, and puts it in the editor of its language. */
export async function openFile(bench: Workbench, file: File): Promise<void> {
  const { student, locale } = bench;
  const bytes = new Uint8Array(await file.slice(0, SOURCE_BYTES + 1).arrayBuffer());
  const found = findProgram(submissionOf({ [file.name]: bytes }), { file: student.site.settings.course.file });
  if ("problem" in found)
    return warn(
      found.problem.details.diagnosis === "no-program" ? say.openRefused(file.name) : found.problem.details.message,
      locale,
    );
  const { language, files } = found.source;
  if (!student.languages.includes(language)) return warn(say.openRefused(file.name), locale);
  warn(undefined, locale);
  if (language !== student.language) bench.openLanguage(language);
  bench.replace(files[0].text);
}
