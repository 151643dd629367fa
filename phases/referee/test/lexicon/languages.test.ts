import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lexiconFor, otherLanguageOf } from "../../src/lexicon/choose.ts";
import { claims, mentions } from "../../src/lexicon/claims.ts";
import { givesNoDirection, sidesIn } from "../../src/lexicon/direction.ts";
import { figuresIn } from "../../src/lexicon/labels.ts";
import { languages } from "../../src/lexicon/languages/index.ts";
import { meanings } from "../../src/lexicon/meanings.ts";
import { GUESS, pairOf, tableOf, textsOf } from "./tables.ts";

const sidesOf = (lexicon, output) => [...new Set(textsOf(output).flatMap((text) => sidesIn(lexicon, text, GUESS)))];
const says = (lexicon, output, claim) => textsOf(output).some((text) => claims(lexicon, text, claim));

describe.each(Object.entries(languages))("%s", (code, file) => {
  const table = tableOf(code);
  const lexicon = lexiconFor([...table.prompt, ...pairOf(table.hints[0])].join("\n"));

  test("the file has every meaning and no other", () => {
    expect(Object.keys(file).toSorted()).toEqual([...meanings, "counts", "foreign"].toSorted());
  });

  test("no word points both ways, or points and is plain", () => {
    const groups = [["low"], ["high"], ["greater", "big"], ["less", "small"], ["plain"]];
    const pointing = groups.slice(0, 4).flatMap((group) => group.flatMap((meaning) => file[meaning]));
    const doubled = pointing.filter((phrase) => {
      const [term] = lexicon.termsOf(textsOf(phrase.replaceAll("*", "").replaceAll("#", "1"))[0]);
      return groups.filter((group) => group.some((meaning) => term.means.has(meaning))).length > 1;
    });
    expect(doubled).toEqual([]);
  });

  test.each(table.hints)("%s is read from a prompt and the two replies", (line) => {
    const pair = pairOf(line);
    const chosen = lexiconFor([...table.prompt, ...pair].join("\n"));
    expect(pair.map((reply) => sidesOf(chosen, reply))).toEqual([["low"], ["high"]]);
    expect(pair.filter((reply) => says(chosen, reply, "win") || says(chosen, reply, "loss"))).toEqual([]);
  });

  test("letter case, decoration and other lines leave the side as it is", () => {
    const others = fc.constantFrom("", ...table.miss, ...table.neither);
    const marks = fc.constantFrom("", "❌ ", " >> ", "*** ");
    fc.assert(
      fc.property(fc.constantFrom(...table.hints), fc.nat(1), marks, others, (line, at, mark, other) => {
        const reply = `${mark}${pairOf(line)[at]} ${mark}\n${other}`.toUpperCase();
        expect(sidesOf(lexicon, reply)).toEqual([["low", "high"][at]]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test.each(table.miss)("%s is a miss with no direction", (line) => {
    expect(says(lexicon, line, "miss")).toBe(true);
    expect(textsOf(line).filter((text) => !givesNoDirection(lexicon, text))).toEqual([]);
  });

  const claimed = ["win", "loss", "close", "miss", "neither"].flatMap((kind) =>
    table[kind].map((line) => [line, kind]),
  );
  test.each(claimed)("%s claims: %s", (line, kind) => {
    const found = ["win", "loss", "close"].filter((claim) => says(lexicon, line, claim));
    expect([...found, ...sidesOf(lexicon, line)]).toEqual(["miss", "neither"].includes(kind) ? [] : [kind]);
  });

  test.each(table.numbers)("%s has those labels and no others", (line) => {
    const output = line.replace(/\{(\S+) \w+\}/g, "$1");
    const figures = textsOf(output).flatMap((text) => figuresIn(lexicon, text));
    const labels = figures.flatMap(({ value, label }) => (label ? `${value} ${label}` : []));
    const wanted = [...line.matchAll(/\{(\S+) (\w+)\}/g)].map(([, number, label]) => {
      return `${figuresIn(lexicon, textsOf(number)[0])[0]?.value} ${label}`;
    });
    expect(labels).toEqual(wanted);
  });

  test.each(table.questions)("%s", (line) => {
    const [question, wanted] = line.split(" => ");
    expect(wanted.split(" ").filter((meaning) => !mentions(lexicon, question, meaning))).toEqual([]);
  });
});

test.each(tableOf("others").games)("%s is in no known language, and is left unread", (line) => {
  const output = pairOf(line).join("\n");
  expect(Object.entries(languages).find(([, file]) => file === otherLanguageOf(textsOf(output)))?.[0]).toBeUndefined();
  expect(sidesOf(lexiconFor(output), output)).toEqual([]);
});

test.each(tableOf("others").doubtful)("%s may be a hint, but is left unread", (line) => {
  const lexicon = lexiconFor(pairOf(line).join("\n"));
  for (const reply of pairOf(line)) {
    expect(sidesOf(lexicon, reply)).toEqual([]);
    expect(textsOf(reply).every((text) => givesNoDirection(lexicon, text))).toBe(false);
  }
});

test("a comparison with another number than the guess is a clue", () => {
  const sidesAt = (guess) => sidesIn(lexiconFor(""), "too low, the number is less than 50", guess);
  expect([sidesAt(11), sidesAt(50)]).toEqual([["low"], ["low", "high"]]);
});

test("hints are read where the rest of the game is in the course's English", () => {
  const english = "Choose Difficulty:\n1. Easy\n2. Medium\nEnter choice:\nEnter your guess:\nAttempts remaining: 6";
  const lexicon = lexiconFor(`${english}\nMuy bajo\nMuy alto\nGame over! The number was 73.`);
  expect([sidesOf(lexicon, "Muy bajo"), says(lexicon, "Game over!", "loss")]).toEqual([["low"], true]);
});

test("a course's own lines are read in any language", () => {
  const lexicon = lexiconFor("Liian pieni.\nLiian suuri.", { low: ["Liian pieni"], high: ["Liian suuri"] });
  expect([sidesOf(lexicon, "Liian pieni."), sidesOf(lexicon, "Liian suuri.")]).toEqual([["low"], ["high"]]);
});
