import type { LanguageId } from "../core/result/types.ts";
import { render } from "../core/text/catalogue.ts";
import { type Locale, writingOf } from "../core/text/locales.ts";
import type { Installation } from "../grading/context.ts";
import { actionsOf, openFile } from "./actions.ts";
import { find, show } from "./dom.ts";
import { showView } from "./frame.ts";
import { layout } from "./layout.ts";
import { Site } from "./site.ts";
import { Student } from "./student.ts";
import { Workbench } from "./workbench.ts";

export async function main(installation: Installation): Promise<void> {
  const opening = Site.open(installation);
  const grade: Site["grade"] = async (...values) => (await opening).grade(...values);
  Object.assign(window, { hilo: { grade } });
  // Only a site on HTTPS, or on this machine, may have one. Any other still works while it is online.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  try {
    start(new Student(await opening));
  } catch (error) {
    show(find("#app"), error instanceof Error ? error.message : String(error));
    throw error;
  }
}

function start(student: Student): void {
  const { site, place } = student;
  Object.assign(document.documentElement, {
    lang: place.locale,
    dir: writingOf(place.locale).rightToLeft ? "rtl" : "ltr",
  });
  document.title = render(site.settings.course.title, place.locale);
  show(find("#app"), layout(site, place.locale));
  const bench = new Workbench(student);
  const language = place.language ?? (site.manifest.languages.length === 1 ? student.language : undefined);
  if (language) bench.openLanguage(language);
  else bench.openPhase(student.position.phase);
  find("#welcome").hidden = language !== undefined;
  showView(language ? "lesson" : "code");
  listen(bench);
}

function listen(bench: Workbench): void {
  const { student, checker, runner } = bench;
  const actions = actionsOf(bench);
  document.addEventListener("click", ({ target }) => {
    const { action = "", value = "" } = (target as Element).closest<HTMLElement>("[data-action]")?.dataset ?? {};
    actions[action]?.(value);
  });
  document.addEventListener("change", ({ target }) => {
    const field = target as HTMLInputElement;
    if (field.id === "language") bench.openLanguage(field.value as LanguageId);
    if (field.id === "chooser" && field.files?.[0])
      void openFile(bench, field.files[0]).finally(() => (field.value = ""));
    if (field.id !== "locale") return;
    // The address carries the choice where the browser will not store it.
    student.move({ locale: field.value as Locale });
    location.search = `?locale=${field.value}`;
  });
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || !student.place.language) return;
    if (event.key === "Enter") void (runner.isRunning ? runner.stop() : runner.run());
    else if (event.code === "KeyS") {
      student.work.keep("saved");
      checker.checkNow();
    } else return;
    event.preventDefault();
  });
  addEventListener("storage", ({ key, oldValue }) => {
    const isWork = student.place.language && student.records.nameOf(key) === student.work.record;
    if (isWork && student.work.follow(oldValue ? JSON.parse(oldValue).text : undefined)) bench.showWork();
  });
  addEventListener("beforeunload", (event) => student.work.isSaved || event.preventDefault());
}
