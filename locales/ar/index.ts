// The Arabic is model-written.
import * as cli from "./grader/cli.ts";
import * as core from "./grader/core.ts";
import * as grading from "./grader/grading.ts";
import * as learn from "./grader/learn.ts";
import * as publish from "./grader/publish.ts";
import * as reports from "./grader/reports.ts";

export const ar = {
  name: "العربية",
  rightToLeft: /\p{Script=Arabic}/u,
  yes: ["ن", "نعم"],
  no: ["لا"],
  phase: "المرحلة",
  /** Each file's exports are sections, named as in the `phrases` call that holds their English. */
  text: { ...cli, ...core, ...grading, ...learn, ...publish, ...reports },
};
