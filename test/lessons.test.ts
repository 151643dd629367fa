import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support/hilo.ts";
import { shipped } from "./support/student.ts";

const phases = readdirSync(join(root, "phases")).filter((name) => /^\d/.test(name));
const lessonOf = (folder) => shipped(`phases/${folder}/README.md`);
const blocksOf = (lesson) => lesson.match(/^```\w+\n.*?^```$/gms);

test.each(phases)("the lesson %s has an example in each language", (folder) => {
  const headings = new Set(lessonOf(folder).match(/(?<=^### In ).+/gm));
  expect([...headings]).toEqual(["C", "TypeScript", "C++", "JavaScript", "Python"]);
});

test.each([...phases, "thinking", "very-close"])("the Arabic lesson %s has the same code and games", (folder) => {
  expect(blocksOf(shipped(`locales/ar/lessons/${folder}.md`))).toEqual(blocksOf(lessonOf(folder)));
});
