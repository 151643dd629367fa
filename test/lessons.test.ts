import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support/hilo.ts";
import { shipped } from "./support/student.ts";

const phases = readdirSync(join(root, "phases")).filter((name) => /^\d/.test(name));
const lessonOf = (folder, name = "README.md") => shipped(`phases/${folder}/${name}`);
const blocksOf = (lesson) => lesson.match(/^```\w+\n.*?^```$/gms);

test.each(phases)("the lesson %s has an example in each language", (folder) => {
  const headings = new Set(lessonOf(folder).match(/(?<=^### In ).+/gm));
  expect([...headings]).toEqual(["C", "TypeScript", "C++", "JavaScript", "Python"]);
});

test.each([...phases, "thinking", "very-close"])("the Arabic lesson %s has the same code and games", (folder) => {
  expect(blocksOf(lessonOf(folder, "README.ar.md"))).toEqual(blocksOf(lessonOf(folder)));
});
