import fc from "fast-check";
import { expect, test } from "vitest";
import { markerReader } from "../src/core/dialogue/marker-reader.ts";

const output = fc.string({
  unit: fc.constantFrom("a", "\n", "\0", " ", "é", "خ", "🎉", "wait", "\0tok", "\0other wait\n"),
});

test("output and markers come apart the same wherever the chunks end", () => {
  fc.assert(
    fc.property(
      fc.array(output, { minLength: 1 }),
      fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
      (outputs, sizes) => {
        const turns = [""];
        const read = markerReader("token", {
          onOutput: (text) => turns.push(turns.pop() + text),
          onMarker: (words) => turns.push(words.join() === "draw,1" ? "" : "misread"),
        });
        const bytes = Buffer.from(outputs.map((text) => `${text}\0token draw 1\n`).join(""));
        for (let at = 0, size = 0; at < bytes.length; at += size) {
          size = sizes.next().value;
          read(bytes.subarray(at, at + size));
        }
        expect(turns).toEqual([...outputs, ""]);
      },
    ),
    { seed: 1 },
  );
});
