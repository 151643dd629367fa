import { type Course, defineCourse } from "@hilo/grader";
import { difficulty } from "@hilo/phase-difficulty";
import { feedback } from "@hilo/phase-feedback";
import { input } from "@hilo/phase-input";
import { limit } from "@hilo/phase-limit";
import { loop } from "@hilo/phase-loop";
import { report, reportFunctions } from "@hilo/phase-report";
import { score } from "@hilo/phase-score";
import { secret } from "@hilo/phase-secret";
import { randIntFunction, refereeFor } from "@hilo/referee";
import { configurable, guessGame, type Rules } from "@hilo/referee/rules";
import { chargesFor } from "./charges.ts";
import { guide } from "./guide.ts";
import { passages } from "./passages.ts";

export function courseOf(rules: Rules): Course {
  const referee = refereeFor(rules, chargesFor(rules));
  return defineCourse({
    id: "guess",
    title: guide.title,
    file: "game",
    points: 100,
    phases: [secret, input, feedback, loop, difficulty, limit, score, report].map((phase) => phase(referee)),
    functions: [randIntFunction, ...Object.values(reportFunctions)],
    play: referee.play,
  });
}

export const guess = configurable(guessGame, courseOf, passages);
