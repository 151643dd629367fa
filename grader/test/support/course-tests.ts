import { describe, expect, test } from "vitest";
import { proveCourse } from "../../src/authoring/prove.ts";
import { knownLanguages } from "../../src/core/result/types.ts";
import { corpusOf, departures, verdictsOf } from "./corpus.ts";
import { testOptions } from "./grading.ts";
import { sampled } from "./sampled.ts";

/** The same proof as `hilo author check`, in languages that take turns from phase to phase. */
export function testProof(course, phaseId?) {
  test(`${phaseId ?? course.id}: solutions pass, starters fail, and an empty program earns 0`, async () => {
    const turn = phaseId ? course.phases.findIndex(({ id }) => id === phaseId) : course.phases.length;
    const onlyIn = sampled(knownLanguages, 3, turn);
    const claims = await proveCourse(course, testOptions(course, { onlyIn }), phaseId);
    expect(claims.filter(({ holds }) => !holds)).toEqual([]);
    expect(claims.filter(({ claim }) => claim.includes("--strict")).length).toBeGreaterThanOrEqual(2);
  });
}

/** A process for every game of every program takes too long for each run, so that is left to HILO_FRESH=all. */
function isComparedWithFreshProcesses(name, at) {
  return process.env.HILO_FRESH === "all" || at % 100 === 0 || /globals|static|crashes|hangs-on-easy/.test(name);
}

/** A check in `neverAlone` needs a wrong program too, but that one may fail other phases as well. */
export function testCorpus(course, folder, neverAlone = []) {
  const corpus = corpusOf(course, folder);

  describe.concurrent("gets its labelled marks", () => {
    test.for(sampled(corpus, 3).map((each, at) => [each.name, each, at]))(
      "%s",
      async ([name, { grade, label }, at], { expect }) => {
        const result = await grade({ hosts: 2 });
        expect(departures(result, label)).toEqual([]);
        if (!isComparedWithFreshProcesses(name, at)) return;
        expect(verdictsOf(await grade({ freshProcesses: true }))).toEqual(verdictsOf(result));
      },
    );
  });

  test("every scored check has a wrong program that fails it and no check of another phase", () => {
    const unconfined = course.phases.flatMap(({ checks }) => {
      const own = checks.map(({ id }) => id);
      const confined = corpus.filter(({ label }) => label.fails.every((id) => own.includes(id)));
      const witnesses = (id) => (neverAlone.includes(id) ? corpus : confined);
      return checks.filter(
        ({ id, points }) => points > 0 && !witnesses(id).some(({ label }) => label.fails.includes(id)),
      );
    });
    expect(unconfined.map(({ id }) => id)).toEqual([]);
  });
}
