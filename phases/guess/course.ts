import { type Course, defineCourse } from "@hilo/grader";
import { difficulty } from "@hilo/phase-difficulty";
import { feedback } from "@hilo/phase-feedback";
import { input } from "@hilo/phase-input";
import { limit } from "@hilo/phase-limit";
import { loop } from "@hilo/phase-loop";
import { report, reportFunctions } from "@hilo/phase-report";
import { score } from "@hilo/phase-score";
import { secret } from "@hilo/phase-secret";
import { guessRules as oldRules, playOptions, randIntFunction, warmUp } from "@hilo/referee";
import { configurable, guessGame, type Rules } from "@hilo/referee/rules";
import { guide } from "./guide.ts";
import { passages } from "./passages.ts";

export function courseOf(rules: Rules): Course {
  return defineCourse({
    id: "guess",
    title: guide.title,
    file: "game",
    points: 100,
    phases: [secret, input, feedback, loop, difficulty, limit, score, report].map((phase) => phase(rules)),
    functions: [randIntFunction, ...Object.values(reportFunctions)],
    play: playOptions(oldRules),
    warmUp,
  });
}

export const guess = configurable(guessGame, courseOf, passages);
