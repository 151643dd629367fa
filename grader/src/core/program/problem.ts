import { explain, locate } from "../explain/explain.ts";
import type { Problem, SubmissionStatus } from "../result/types.ts";
import { type Locale, render, type Text } from "../text/catalogue.ts";
import type { Language } from "./language.ts";
import { say } from "./messages.ts";

interface Details {
  status: Exclude<SubmissionStatus, "graded">;
  diagnosis: string;
  message: Text;
  toolOutput?: string;
  candidates?: string[];
}

const MOST_LINES = 40;

/** Why a submission cannot be played. */
export class ProgramProblem extends Error {
  readonly details: Details;

  constructor(details: Details) {
    super([render(details.message, "en"), details.toolOutput].filter(Boolean).join("\n"));
    this.details = details;
  }

  /** Without a language, what a tool said is shown but not explained. */
  describe(locale: Locale, language?: Language): Problem {
    const { diagnosis, message, toolOutput, candidates } = this.details;
    const explanation = toolOutput && language && explain(toolOutput, language.errors);
    return {
      diagnosis,
      message: render(message, locale),
      ...(toolOutput && { toolOutput: firstLines(toolOutput), ...(language && locate(toolOutput, language.errors)) }),
      ...(explanation && { explanation: render(explanation, locale) }),
      ...(candidates && { candidates }),
    };
  }
}

export function buildFailure(toolOutput: string, overran = false): ProgramProblem {
  const status = "build-failed";
  if (overran) return new ProgramProblem({ status: "error", diagnosis: "build-too-slow", message: say.buildTooSlow });
  if (toolOutput.includes("Missing parentheses in call to 'print'")) {
    return new ProgramProblem({ status, diagnosis: "python-2", message: say.python2, toolOutput });
  }
  return new ProgramProblem({ status, diagnosis: "does-not-build", message: say.doesNotBuild, toolOutput });
}

/** The program may well be right, so it gets no zero. */
export function needsNewerTool(feature: string, needed: string, installed: string): ProgramProblem {
  const message = say.needsNewerTool(feature, needed, installed);
  return new ProgramProblem({ status: "error", diagnosis: "needs-newer-tool", message });
}

/** Later errors mostly follow from the first. */
export function firstLines(output: string): string {
  const lines = output.trim().split("\n");
  const shown = lines.slice(0, MOST_LINES).map((line) => line.slice(0, 500));
  return [...shown, ...(lines.length > MOST_LINES ? ["[…]"] : [])].join("\n");
}
