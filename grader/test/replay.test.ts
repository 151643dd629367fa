import fc from "fast-check";
import { expect, test } from "vitest";
import { withReplaysForStudent } from "../src/classroom/replays.ts";
import { replayFields, withEachReplay } from "../src/core/result/replay.ts";

const holding = (check) => ({ phases: [{ checks: [check] }] });
const word = fc.string({ unit: fc.constantFrom("a", " ", "'", "\\", '"', "$", "\n", "play", "ن"), minLength: 1 });
const replays = fc.record({
  launcher: fc.constantFrom("hilo", "npx --yes pnpm@1", "node '/my play things/bin/hilo.js'"),
  command: fc.constantFrom("play", "grade"),
  path: fc.option(word, { nil: undefined }),
  course: fc.option(word, { nil: undefined }),
  args: fc.array(word, { maxLength: 2 }).map((values) => values.flatMap((value) => ["--guesses", value])),
});

test("a stored command with no parts is upgraded to the parts that it was made from", () => {
  const roundTrip = (replay) => {
    const fields = replayFields(replay);
    expect(withEachReplay(holding({ replay: fields.replay }), (same) => same)).toEqual(holding(fields));
  };
  fc.assert(fc.property(replays, roundTrip), { seed: 1 });
});

test("a student's copy has none of the instructor's paths", () => {
  const replay = {
    launcher: "node '/my play things/hilo.js'",
    command: "play",
    path: "a b/c",
    args: ["--secret", "7"],
  };
  const [{ checks }] = withReplaysForStudent(holding(replayFields(replay))).phases;
  expect(checks[0].replay).toBe("node bin/hilo.js play --secret 7");
});
