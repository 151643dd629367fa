import { describe, expect, test } from "vitest";
import { proveCourse } from "../../src/authoring/prove.ts";
import { corpusOf, departures, verdictsOf } from "./corpus.ts";
import { testOptions } from "./grading.ts";

/** The same proof as `hilo author check`. */
export function testProof(course, phaseId?) {
  test(`${phaseId ?? course.id}: solutions pass, starters fail, and an empty program earns 0`, async () => {
    const claims = await proveCourse(course, testOptions(course), phaseId);
    expect(claims.filter(({ holds }) => !holds)).toEqual([]);
    expect(claims.filter(({ claim }) => claim.includes("--strict")).length).toBeGreaterThanOrEqual(2);
  });
}

export function testCorpus(course, folder) {
  const corpus = corpusOf(course, folder);

  describe.concurrent("gets its labelled marks, also with one fresh process for each game", () => {
    test.for(corpus.map((each) => [each.name, each]))("%s", async ([, { grade, label }], { expect }) => {
      const result = await grade({ hosts: 2 });
      expect(departures(result, label)).toEqual([]);
      expect(verdictsOf(await grade({ freshProcesses: true }))).toEqual(verdictsOf(result));
    });
  });

  test("every scored check has a wrong program that fails it and no check of another phase", () => {
    const unproven = course.phases.flatMap(({ checks }) => {
      const own = checks.map(({ id }) => id);
      const confined = corpus.filter(({ label }) => label.fails.every((id) => own.includes(id)));
      return checks.filter(({ id, points }) => points > 0 && !confined.some(({ label }) => label.fails.includes(id)));
    });
    expect(unproven.map(({ id }) => id)).toEqual([]);
  });
}
