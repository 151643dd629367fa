import type { Result } from "../../core/result/types.ts";
import { soleSubmission } from "../remarks.ts";
import { renderClass } from "./class.ts";
import { renderStudent } from "./student.ts";

export interface TerminalOptions {
  colour: boolean;
  /** In columns. */
  width: number;
  /** How the user starts hilo, for commands that the report suggests. */
  launcher?: string;
  /** Asks for the class's table even when the class has one student. */
  isClass?: boolean;
  /** The `--out` folder as it was typed, where a set was written. */
  out?: string;
}

export function renderTerminal(result: Result, { colour, width, launcher, isClass, out }: TerminalOptions): string {
  // Long lines of prose are hard to read, and a terminal of unknown size reports a width of 0.
  const look = { locale: result.locale, colour, width: Math.min(Math.max(width || 80, 40), 100) };
  const only = soleSubmission(result, isClass);
  return only ? renderStudent(result, only, look) : renderClass(result, look, launcher, out);
}
