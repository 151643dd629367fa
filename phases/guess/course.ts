import { defineCourse } from "@hilo/grader";
import { difficulty } from "@hilo/phase-difficulty";
import { feedback } from "@hilo/phase-feedback";
import { input } from "@hilo/phase-input";
import { limit } from "@hilo/phase-limit";
import { loop } from "@hilo/phase-loop";
import { report, reportFunctions } from "@hilo/phase-report";
import { score } from "@hilo/phase-score";
import { secret } from "@hilo/phase-secret";
import { guessRules, playOptions, randIntFunction, warmUp } from "@hilo/referee";
import { guide } from "./guide.ts";

export const guess = defineCourse({
  id: "guess",
  title: guide.title,
  file: "game",
  points: 100,
  phases: [secret, input, feedback, loop, difficulty, limit, score, report],
  functions: [randIntFunction, ...Object.values(reportFunctions)],
  play: playOptions(guessRules),
  warmUp,
});
