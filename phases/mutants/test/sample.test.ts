import { describe, test } from "vitest";
import { mutantsOf, shuffled } from "../src/mutants.ts";
import { describeMiss, judge, missesOf } from "./support/judge.ts";

const runs = Number(process.env.HILO_RUNS ?? 25);
const shares = { faulty: 0.6, lawful: 0.2, disguised: 0.2 };
const mutants = shuffled(mutantsOf(1), 1);

describe.concurrent.for(Object.entries(shares))("a sample of %s mutants gets the right marks", ([kind, share]) => {
  const sample = mutants.filter((mutant) => mutant.kind === kind).slice(0, Math.ceil(runs * share));

  test.for(sample.map((mutant) => [mutant.name, mutant]))("%s", async ([, mutant], { expect }) => {
    const verdict = await judge(mutant);
    expect(missesOf(mutant, verdict), describeMiss(mutant, verdict)).toEqual([]);
  });
});
