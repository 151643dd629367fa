import { render, type Text } from "./text/catalogue.ts";

/** Something that the person at the keyboard can put right. The command line prints it as it is and exits with 2. */
export class UserError extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(render(text, "en"));
    this.text = text;
  }
}

/** The machine, not the student's program, ended a build or a game. It never becomes a mark. */
export class MachineError extends UserError {}

/** A compiler or interpreter is not installed, or does not work. */
export class MissingTool extends UserError {}

/** A setting that a course cannot take. Whoever read the setting's file adds the line that `path` leads to. */
export class SettingError extends UserError {
  readonly path: readonly (string | number)[];

  constructor(path: readonly (string | number)[], message: string) {
    super(message);
    this.path = path;
  }
}
