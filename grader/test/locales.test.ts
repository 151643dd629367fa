import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { catalogue, render } from "../src/core/text/catalogue.ts";
import { locales } from "../src/core/text/locales.ts";
import { phrases } from "../src/core/text/phrases.ts";

vi.mock("../../locales/index.ts", async (original) => ({
  translations: {
    ...(await original()).translations,
    xx: {
      text: {
        sample: { hello: (name) => `Hullo ${name}`, hints: ["One"] },
        ruled: ({ most }) => ({ range: `Up to ${most}` }),
      },
    },
  },
}));

test("a line in the list makes a locale, and what it lacks is said in English", () => {
  const say = phrases("sample", { hello: (name) => `Hello ${name}`, bye: "Bye", hints: ["First", "Second"] });
  const said = [say.hello("Ada"), say.bye, ...say.hints, phrases("absent", { word: "Word" }).word];
  expect(locales).toContain("xx");
  expect(said.map((text) => render(text, "xx"))).toEqual(["Hullo Ada", "Bye", "One", "Second", "Word"]);
});

test("a section can be worked out from values", () => {
  const { range } = phrases("ruled", { range: "To 50" }, { most: 50 });
  expect([render(range, "en"), render(range, "xx")]).toEqual(["To 50", "Up to 50"]);
});

test("an author's catalogue may leave out a locale or a phrase", () => {
  const say = catalogue({ en: { yes: "Yes", no: "No" }, ar: { yes: "نعم" } });
  expect([render(say.yes, "ar"), render(say.no, "ar"), render(say.yes, "xx")]).toEqual(["نعم", "No", "Yes"]);
});

test("each section has one English original, and one translation in a locale", async () => {
  const root = join(import.meta.dirname, "../..");
  const namesIn = (pattern, ...folders) =>
    sourcesIn(root, folders).flatMap((path) =>
      [...readFileSync(path, "utf8").matchAll(pattern)].map(([, name]) => name),
    );
  const english = namesIn(/\bphrases\(\s*"(\w+)"/g, "grader/src", "phases");
  const repeated = (names) => names.filter((name, at) => names.indexOf(name) !== at);
  expect(repeated(english)).toEqual([]);
  for (const [locale, { text }] of Object.entries((await vi.importActual("../../locales/index.ts")).translations)) {
    expect(english).toEqual(expect.arrayContaining(Object.keys(text)));
    const exported = namesIn(/^export (?:const|function) (\w+)/gm, `locales/${locale}`);
    expect(repeated(exported)).toEqual([]);
  }
});

function sourcesIn(root, folders) {
  const under = (folder) =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      if (["node_modules", "test"].includes(entry.name)) return [];
      return entry.isDirectory() ? under(join(folder, entry.name)) : join(folder, entry.name);
    });
  return folders.flatMap((folder) => under(join(root, folder))).filter((path) => path.endsWith(".ts"));
}
