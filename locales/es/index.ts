// The Spanish is model-written.
import * as secret from "./courses/01-secret.ts";
import * as input from "./courses/02-input.ts";
import * as feedback from "./courses/03-feedback.ts";
import * as loop from "./courses/04-loop.ts";
import * as difficulty from "./courses/05-difficulty.ts";
import * as limit from "./courses/06-limit.ts";
import * as score from "./courses/07-score.ts";
import * as report from "./courses/08-report.ts";
import * as guess from "./courses/guess.ts";
import * as passages from "./courses/passages.ts";
import * as thinking from "./courses/thinking.ts";
import * as veryClose from "./courses/very-close.ts";
import * as classroom from "./grader/classroom.ts";
import * as cli from "./grader/cli.ts";
import * as core from "./grader/core.ts";
import * as grading from "./grader/grading.ts";
import * as learn from "./grader/learn.ts";
import * as publish from "./grader/publish.ts";
import * as reports from "./grader/reports.ts";
import * as site from "./grader/site.ts";
import * as diagnoses from "./referee/diagnoses.ts";
import * as ownChecks from "./referee/own-checks.ts";
import * as seen from "./referee/seen.ts";

export const es = {
  name: "Español",
  yes: ["s", "si", "sí"],
  no: ["n", "no"],
  phase: "Fase",
  /** Each file's exports are sections, named as in the `phrases` call that holds their English. */
  text: {
    ...secret,
    ...input,
    ...feedback,
    ...loop,
    ...difficulty,
    ...limit,
    ...score,
    ...report,
    ...guess,
    ...passages,
    ...thinking,
    ...veryClose,
    ...classroom,
    ...cli,
    ...core,
    ...grading,
    ...learn,
    ...publish,
    ...reports,
    ...site,
    ...diagnoses,
    ...ownChecks,
    ...seen,
  },
};
