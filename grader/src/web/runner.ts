import { render } from "../core/text/catalogue.ts";
import { GameConsole } from "./console.ts";
import { find, icon, show } from "./dom.ts";
import { showPanel, showView } from "./frame.ts";
import { playInConsole, playValuesOf } from "./play.ts";
import type { Student } from "./student.ts";
import { say } from "./text.ts";

/** Run and Stop. */
export class Runner {
  readonly screen = new GameConsole();
  #game: AbortController | undefined;

  constructor(private readonly student: Student) {
    this.#draw();
  }

  get isRunning(): boolean {
    return this.#game !== undefined;
  }

  /** `args` are those of `hilo play`. */
  async run(args: readonly string[] = []): Promise<void> {
    this.stop();
    const game = new AbortController();
    this.#game = game;
    this.#draw();
    showView("code");
    showPanel("console");
    find("#console").focus();
    const { options } = this.student.coursework(game.signal);
    await playInConsole(this.student.submission, playValuesOf(args), options, this.screen, game.signal);
    if (this.#game === game) this.#finish();
  }

  /** The page is free at once. The worker leaves a busy program by itself, when the turn's time is up. */
  stop(): void {
    if (!this.#game) return;
    this.#game.abort();
    this.screen.note(render(say.stopped, this.student.place.locale));
    this.#finish();
  }

  #finish(): void {
    this.#game = undefined;
    this.screen.finish();
    this.#draw();
  }

  #draw(): void {
    const name = this.isRunning ? "stop" : "play";
    show(find("#run"), [icon(name), render(this.isRunning ? say.stop : say.run, this.student.place.locale)]);
    find("#run").classList.toggle("stopping", this.isRunning);
  }
}
