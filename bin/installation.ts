import { join } from "node:path";
import type { Installation } from "../grader/src/grading/context.ts";
import manifest from "../package.json" with { type: "json" };
import { guess } from "../phases/guess/course.ts";
import { thinking } from "../phases/thinking/course.ts";
import { veryClose } from "../phases/very-close/course.ts";

export const installation: Installation = {
  root: join(import.meta.dirname, ".."),
  version: manifest.version,
  courses: [guess, thinking, veryClose],
};
