import { UserError } from "../core/errors.ts";
import type { Text } from "../core/text/catalogue.ts";
import { type Assessment, assess, phasesSoFar, readWork, withLines } from "./assess.ts";
import { type Coursework, changePlace, positionOf, shown, words } from "./coursework.ts";
import { say as feedback } from "./feedback-text.ts";
import { layOut } from "./frame.ts";
import { askForHint, renderHints } from "./hints.ts";
import { withKeyboard } from "./keyboard.ts";
import { type Action, actionOf } from "./keys.ts";
import { putBack } from "./last-passing.ts";
import { writeLessonPage } from "./lesson-page.ts";
import { frameOf, type LiveState, say } from "./live-view.ts";
import { learnCommand, lookOf, print } from "./output.ts";
import { playOnce } from "./play.ts";
import { createScreen } from "./screen.ts";
import { startStepping, stepFor } from "./stepping.ts";
import { warningsAbout } from "./warnings.ts";
import { stateOfFiles, watch } from "./watch.ts";

const endingSignals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Shows the lesson, regrades on every save and answers keys, until the student quits. */
export async function learnLive(
  coursework: Coursework,
  start: { notices: readonly Text[]; writesPage: boolean },
): Promise<void> {
  const state: LiveState = {
    position: positionOf(coursework),
    view: "lesson",
    warnings: "",
    isChecking: true,
    isLocating: false,
    notices: start.notices,
  };
  const quit = new AbortController();
  let { writesPage } = start;
  let scroll = { top: 0, height: 1 };
  let lessonTop = 0;
  let reruns = 0;
  let fault: unknown;
  let locating: Promise<void> | undefined;
  let lastAction: Action | undefined;

  const screen = createScreen((key) => {
    const action = actionOf(key);
    if (action) act(action).catch(end);
  }, draw);

  function draw(): void {
    const size = { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
    const laidOut = (height: number) =>
      layOut(frameOf(coursework, state, lookOf(coursework.options.locale), height), size, scroll.top);
    // A step fills the room that the header and the footer leave.
    const layout = laidOut(state.view === "steps" ? laidOut(size.rows).height : size.rows);
    scroll = layout;
    if (state.view === "lesson") lessonTop = layout.top;
    screen.draw(layout.rows);
  }

  /** A student goes to and fro between the lesson and the feedback, so the lesson keeps its place. */
  function show(view: LiveState["view"]): void {
    state.view = view;
    scroll.top = { lesson: lessonTop, feedback: 0, steps: 0, reference: 0, hints: Number.POSITIVE_INFINITY }[view];
  }

  function end(error?: unknown): void {
    fault ??= error;
    screen.leave();
    quit.abort();
  }

  const actions: Record<Action, () => unknown> = {
    up: () => scroll.top--,
    down: () => scroll.top++,
    pageUp: () => (scroll.top -= Math.max(1, scroll.height - 1)),
    pageDown: () => (scroll.top += Math.max(1, scroll.height - 1)),
    top: () => (scroll.top = 0),
    bottom: () => (scroll.top = Number.POSITIVE_INFINITY),
    lesson: () => show(state.view === "lesson" ? "feedback" : "lesson"),
    rerun: () => reruns++,
    quit: () => end(),
    async step() {
      const { found, isChecking } = state;
      const stepping = found && !isChecking ? await startStepping(found) : undefined;
      if (state.isChecking || state.found?.graded !== found?.graded) return;
      state.stepping = stepping;
      if (stepping) show("steps");
      else state.notices = [say.noSteps];
    },
    undo() {
      const changed = state.isChecking ? [] : (state.found?.changed ?? []);
      if (changed.length === 0) state.notices = [say.nothingToUndo];
      else if (lastAction !== "undo") state.notices = [say.confirmUndo];
      else {
        state.notices = [say.undone(shown(coursework, putBack(coursework, changed)))];
        state.isChecking = true;
        show("feedback");
      }
    },
    async hint() {
      // The first hint is about the line.
      await locating;
      show("hints");
      if (!state.found) return;
      const { example, ...hints } = askForHint(coursework, state.found);
      if (hints.next === "example") state.notices = [feedback.pressForExample];
      // An example is longer than the screen, and is read from its start.
      if (example)
        scroll.top = renderHints(coursework, state.found, hints, lookOf(coursework.options.locale)).split("\n").length;
    },
    compare: () => show(state.view === "reference" ? "feedback" : "reference"),
    next() {
      const { found, isChecking, position } = state;
      const following = coursework.options.course.phases[position.number];
      if (!found || isChecking) return;
      if (found.result.problem || (found.failure && !found.failure.phase.optional)) state.notices = [say.notYet];
      else if (following) changePlace(coursework, { phase: following.id });
      else show("feedback");
    },
    page() {
      writesPage = true;
      state.notices = [say.page(writeLessonPage(coursework, state.position, state.found))];
    },
    async play() {
      screen.leave();
      await withKeyboard(async (keyboard) => {
        await readWork(coursework, state.position)
          .then((work) => playOnce(coursework, work, {}, keyboard))
          .catch((error) => {
            if (!(error instanceof UserError)) throw error;
            print(coursework, error.text);
          });
        await keyboard.ask(words(coursework, say.pressEnter));
      });
      if (!quit.signal.aborted) screen.enter();
    },
  };

  async function act(action: Action): Promise<void> {
    state.notices = [];
    const { view, stepping } = state;
    const step = view === "steps" && stepping ? stepFor(action, stepping) : undefined;
    if (stepping && step !== undefined) stepping.at = step;
    else await actions[action]();
    lastAction = action;
    if (writesPage && action === "hint") writeLessonPage(coursework, state.position, state.found);
    draw();
  }

  function watched(): string {
    // Read afresh, since `start` or `reset` in another terminal moves the student too.
    const { phase, file } = positionOf(coursework);
    return [
      phase,
      file,
      reruns,
      stateOfFiles(coursework.folder, state.found?.program.map(({ path }) => path) ?? []),
    ].join();
  }

  async function regrade(isStale: () => boolean): Promise<Assessment> {
    const position = positionOf(coursework);
    if (position.phase !== state.position.phase) {
      lessonTop = 0;
      show("lesson");
    } else if (state.found && !state.isChecking) {
      state.notices = [];
      show("feedback");
    }
    Object.assign(state, { position, isChecking: true, isLocating: false });
    lastAction = undefined;
    draw();
    return assess(coursework, position, phasesSoFar(coursework, position), isStale).catch((error) =>
      unreadable(coursework, error),
    );
  }

  function report(found: Assessment): void {
    Object.assign(state, {
      found,
      warnings: "",
      isChecking: false,
      isLocating: Boolean(found.failure ?? found.result.problem),
    });
    if (!found.result.problem) state.graded = found;
    if (writesPage) writeLessonPage(coursework, state.position, found);
    draw();
    locating = locate(found).catch(end);
  }

  /** The verdict is on the screen already, and the line follows it. */
  async function locate(verdict: Assessment): Promise<void> {
    const isStale = () => state.found !== verdict || state.isChecking || quit.signal.aborted;
    const found = await withLines(verdict, isStale);
    if (isStale()) return;
    Object.assign(state, { found, isLocating: false });
    if (writesPage) writeLessonPage(coursework, state.position, found);
    draw();
    warningsAbout(found).then((warnings) => {
      if (state.found === found) state.warnings = warnings;
      draw();
    }, end);
  }

  const onSignal = () => end();
  for (const signal of endingSignals) process.once(signal, onSignal);
  try {
    screen.enter();
    await watch({ state: watched, run: regrade, report }, quit.signal);
  } finally {
    screen.leave();
    for (const signal of endingSignals) process.off(signal, onSignal);
  }
  if (fault) throw fault;
  print(coursework, say.goodbye(learnCommand(coursework)));
}

/** A file that is missing or locked for now is something to show, not a reason to stop watching. */
function unreadable(coursework: Coursework, error: unknown): Assessment {
  if (!(error instanceof UserError || (error instanceof Error && "syscall" in error))) throw error;
  const message = words(coursework, error instanceof UserError ? error.text : error.message);
  const problem = { diagnosis: "unreadable", message };
  return {
    program: [],
    result: { id: "", language: null, status: "error", score: null, maxScore: 0, phases: [], problem },
  };
}
