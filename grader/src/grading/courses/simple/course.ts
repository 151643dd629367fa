import { join } from "node:path";
import type { Check, Course } from "../../../core/course/types.ts";
import { asksForNothing, checkWarnings, unlessEmpty } from "./check-effort.ts";
import { checkGames } from "./check-games.ts";
import { checkSeeded } from "./check-seeded.ts";
import { readGames } from "./checked-games.ts";
import { seededCheck, warningsCheck } from "./input-lists.ts";
import { knownLines } from "./known-lines.ts";
import { readManifest } from "./manifest.ts";
import { say } from "./messages.ts";
import { playOptions } from "./play-options.ts";
import { sharePoints } from "./points.ts";
import { buildOf } from "./setup.ts";
import type { CheckedGame } from "./types.ts";
import { unlessLucky } from "./unset-variables.ts";

type Described = Omit<Check, "id" | "points">;

/** A course of one phase, with a check for each list of inputs. It needs only course.json, data/ and the transcripts. */
export function loadSimpleCourse(folder: string): Course {
  const manifest = readManifest(folder);
  const { id, title, points, strict, draws, warnings, checks: written } = manifest.value;
  const games = readGames(folder, manifest);
  const known = knownLines(games);
  const idOf = (name: string): string => `${id}.${name}`;

  const byName = new Map<string, Described>();
  for (const list of new Set(games.map((game) => game.list))) {
    const own = games.filter((game) => game.list === list);
    byName.set(list, {
      kind: "behaviour",
      ...wordsFor(list, own),
      async run({ program, ...context }) {
        const outcome = await unlessLucky(program, (each) =>
          checkGames({ program: each, strict: strict || context.strict }, own, known, draws?.interchangeable),
        );
        return own.every(asksForNothing) ? unlessEmpty(program, games, idOf, outcome) : outcome;
      },
    });
  }
  const drawing = games.filter(({ rolls, call }) => rolls.length > 0 && !call);
  const open = drawing.filter(({ setup }) => !setup.isHidden);
  const seeded = open.length > 0 ? open : drawing;
  if (seeded[0]) {
    const { list, setup } = seeded[0];
    const run: Check["run"] = (context) => checkSeeded(context, seeded, idOf(list));
    byName.set(seededCheck, {
      kind: "behaviour",
      title: say.seeded.title,
      hints: say.seeded.hints,
      hidden: setup.isHidden,
      run,
    });
  }
  if (warnings > 0) {
    const run: Check["run"] = async ({ program }) => unlessEmpty(program, games, idOf, await checkWarnings(program));
    byName.set(warningsCheck, { kind: "structure", title: say.warnings.title, hints: say.warnings.hints, run });
  }

  const shares = sharePoints(manifest, [...byName.keys()]);
  // The order in course.json is the order in which a student meets the checks.
  const checks = [...new Set([...Object.keys(written), ...byName.keys()])].map((name): Check => {
    const usual = byName.get(name) as Described;
    const { title = usual.title, hints = usual.hints, hidden = usual.hidden } = written[name] ?? {};
    return { ...usual, id: idOf(name), points: shares.get(name) ?? 0, title, hints, hidden };
  });
  const phase = { id, title, folder, solutions: join(folder, "solution"), checks: checks.filter((c) => c.points > 0) };
  return { id, title, points, phases: [phase], play: playOptions(games), ...buildOf(folder, manifest) };
}

function wordsFor(list: string, games: readonly CheckedGame[]): Pick<Check, "title" | "hints"> {
  const called = [...new Set(games.flatMap(({ call }) => call?.function ?? []))];
  if (called.length > 0) return { title: say.call.title(called.join(", ")), hints: say.call.hints };
  const isGame = games.every(({ input, setup }) => input === undefined && !setup.args && !setup.files);
  return isGame ? { title: say.title(list), hints: say.hints } : { title: say.test.title(list), hints: say.test.hints };
}
