import { gradeText } from "@hilo/grader/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { guess } from "../course.ts";
import { generatedPrograms } from "./support/generated-programs.ts";

const runs = Number(process.env.HILO_RUNS ?? 8);
const phaseOf = (checkId) => checkId.split(".")[0];

test("in any style, a mistake fails its check and costs nothing outside its phase", { timeout: runs * 30_000 }, () =>
  fc.assert(
    fc.asyncProperty(generatedPrograms, async ({ file, source, ownWords, mistake }) => {
      const result = await gradeText(guess, { [file]: source });
      expect(result.status, result.problem?.message).toBe("graded");

      const scored = result.phases.flatMap((phase) => phase.checks).filter((check) => check.kind !== "advice");
      const failed = scored.filter((check) => check.status === "fail").map((check) => check.id);
      expect(failed).toEqual(expect.arrayContaining(mistake?.fails ?? []));

      const isExplained = ({ id, kind }) =>
        (ownWords && kind === "wording") ||
        (mistake && (phaseOf(id) === phaseOf(mistake.fails[0]) || id === mistake.inFunction));
      const unexplained = scored.filter((check) => check.points < check.maxPoints && !isExplained(check));
      expect(unexplained.map(({ id, message }) => `${id}: ${message}`)).toEqual([]);
    }),
    // Every shrinking step would build and grade a program, and the first failure is already small.
    { seed: 3, numRuns: runs, endOnFailure: true, unbiased: true },
  ),
);
