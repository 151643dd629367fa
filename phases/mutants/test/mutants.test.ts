import { expect, test } from "vitest";
import { disguises } from "../src/disguises.ts";
import { lawfulEdits } from "../src/lawful.ts";
import { faults, mutantsOf } from "../src/mutants.ts";
import { originals } from "../src/originals.ts";

const mutants = mutantsOf(1);
const names = mutants.map(({ name }) => name);

// Edits find their places by pattern, so a change to a right program could make one vanish unnoticed.
test("every edit fits some right program", () => {
  const titles = [
    ...faults.flatMap(({ name, situations }) => situations.map((situation) => `${name}/${situation.name}`)),
    ...Object.keys({ ...lawfulEdits, ...disguises }),
  ];
  expect(titles.filter((title) => !names.some((name) => name.includes(`/${title}/`)))).toEqual([]);
});

test("every right program is used", () => {
  const isUsed = ({ course, name }) => mutants.some((one) => one.course === course && one.name.endsWith(`/${name}`));
  expect(originals.filter((original) => !isUsed(original))).toEqual([]);
});

test("every mutant has a name of its own, and keeps none of an edit's placeholders", () => {
  expect(new Set(names).size).toBe(names.length);
  expect(mutants.filter(({ source }) => /\$\w|^ *@\w+$/m.test(source)).map(({ name }) => name)).toEqual([]);
});
