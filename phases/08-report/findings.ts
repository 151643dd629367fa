import { defineDiagnoses } from "@hilo/grader";
import { phrases } from "@hilo/grader/phrases";

export const found = phrases("functionsFound", {
  noFunction: (signature: string) => `There is no function ${signature}.`,
  otherParameters: (signature: string) => `The function is there, but it cannot be called as ${signature}.`,
  outOfReach: (name: string) => `${name} is inside a class or another function, where hilo cannot call it.`,
  needsMain: (call: string) => `${call} works in the game, but hilo cannot call it alone: it needs what main sets up.`,
  didNotReturn: (call: string) => `${call} did not return.`,
  doesNotAsk: (call: string) => `${call} returned without asking for a level.`,
  returns: (call: string, value: number, wanted: number) => `${call} returned ${value}. It should return ${wanted}.`,
  returnsNoNumber: (call: string, wanted: number) => `${call} returned no number. It should return ${wanted}.`,
  valueNotReported: (call: string, value: number) =>
    `${call} does not report the ${value} that it was given in its place.`,
  wonIgnored: (call: string) => `${call} does not report the result that its last argument gives.`,
  neverCalled: (name: string) => `${name} is written, but the game never calls it.`,
});

export const causes = defineDiagnoses(
  phrases("functionsCauses", {
    "function-missing": {
      cause: "The function is not written yet, or its name is spelt another way.",
      next: "Write it with exactly this name, outside every other function.",
    },
    "function-parameters-differ": {
      cause: "The function takes other parameters than the lesson's.",
      next: "Give it the same parameters, in the same order.",
    },
    "signs-reversed": {
      cause: "The results for a low and a high guess have changed places, or the two parameters have.",
      next: "The guess comes first. Return -1 when it is below the number, and 1 when it is above.",
    },
    "returns-the-difference": {
      cause: "The function returns how far off the guess is.",
      next: "Return only -1, 0 or 1.",
    },
    "returns-the-choice": {
      cause: "The function returns the number that was typed.",
      next: "Turn the choice into the top of its range, and return that.",
    },
    "function-never-called": {
      cause: "The game does this job with lines of its own, or not at all.",
      next: "Call the function where the game needs it, and delete the lines that it replaces.",
    },
  }),
);
