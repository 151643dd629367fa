import fc from "fast-check";
import { expect, test } from "vitest";
import { Records } from "../src/web/storage.ts";
import { Work } from "../src/web/work.ts";

function storageOf(room = Number.POSITIVE_INFINITY) {
  const items = new Map();
  return {
    items,
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      const others = [...items].filter(([name]) => name !== key).map(([, text]) => text);
      if (others.join("").length + value.length > room) throw new Error("QuotaExceededError");
      items.set(key, value);
    },
  };
}

const tabOn = (storage, now) => new Work(new Records("guess", () => storage), "c", "starter", now);

test("whatever two tabs that never hear of each other write, the last text of each can be had again", () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 1, maxLength: 30 }), (turns) => {
      const storage = storageOf();
      let time = 1e12;
      const tabs = [tabOn(storage, () => time++), tabOn(storage, () => time++)];
      for (const [at, isSecond] of turns.entries()) tabs[Number(isSecond)].edit(`text ${at}`);
      const later = tabOn(storage);
      const kept = ["starter", later.text, ...later.versions().map(({ text }) => text)];
      for (const tab of tabs) expect(kept).toContain(tab.text);
    }),
    { seed: 1 },
  );
});

test("hours of typing do not push out what was cut or what passed", () => {
  let time = 1e12;
  const work = tabOn(storageOf(), () => time);
  const long = "a long program ".repeat(20);
  work.edit(long);
  work.keep(3, "what passed");
  work.edit("x");
  for (let edit = 0; edit < 100; edit++) {
    time += 180_000;
    work.edit(`edit ${edit}`);
  }
  expect(work.versions().map(({ text }) => text)).toEqual(expect.arrayContaining([long, "what passed", "edit 98"]));
  expect(work.versions().length).toBeLessThan(25);
});

test("a full storage gives up routine versions before the work itself, and says when that is not enough", () => {
  let time = 1e12;
  const storage = storageOf(2000);
  const work = tabOn(storage, () => time);
  for (let edit = 0; edit < 20; edit++) {
    time += 180_000;
    work.edit("line\n".repeat(40 + edit));
    expect([work.isSaved, tabOn(storage).text]).toEqual([true, work.text]);
  }
  work.edit("x".repeat(3000));
  expect([work.isSaved, work.text.length]).toEqual([false, 3000]);
});
