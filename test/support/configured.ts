import { configureCourse } from "../../grader/src/core/course/configure.ts";
import { guess } from "../../phases/guess/course.ts";
import { guessGame, thinkingGame, veryCloseGame } from "../../phases/referee/src/rules/index.ts";
import { thinking } from "../../phases/thinking/course.ts";
import { veryClose } from "../../phases/very-close/course.ts";

export const builtIn = {
  guess: { course: guess, game: guessGame },
  thinking: { course: thinking, game: thinkingGame },
  "very-close": { course: veryClose, game: veryCloseGame },
};

export const configured = (id, changes) => configureCourse(builtIn[id].course, changes);

/** Every line of a course in other words, with `mark` in each. */
export function reworded(id, mark = "ñ") {
  const lines = Object.entries(builtIn[id].game.rules.wording).map(([key, line]) => {
    const numbers = line.match(/\{\w+\}/g) ?? [];
    const nonsense = [...key].reverse().join("").toLowerCase();
    return [key, [nonsense, mark, ...numbers].join(" ") + (line.endsWith(" ") ? ": " : "")];
  });
  return Object.fromEntries(lines);
}
