import { join } from "node:path";
import type { Check, Course } from "../../../core/course/types.ts";
import { suggest } from "../../../core/text/nearest.ts";
import { FileError } from "../../config/file-error.ts";
import { checkGames } from "./check-games.ts";
import { checkSeeded } from "./check-seeded.ts";
import { gameFiles, readGame } from "./games.ts";
import { readInputLists, seededCheck } from "./input-lists.ts";
import { knownLines } from "./known-lines.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import { say } from "./messages.ts";
import { playOptions } from "./play.ts";

/** A course of one phase, with a check for each list of inputs. It needs only course.json and the transcripts. */
export function loadSimpleCourse(folder: string): Course {
  const manifest = readManifest(folder);
  const { id, title, file = id, points, strict, draws, checks: written } = manifest.value;
  const games = gameFiles(folder).map(readGame);
  const lists = [...new Set(games.map(({ list }) => list))];
  const unrecorded = readInputLists(folder).find(({ name }) => !lists.includes(name));
  if (unrecorded || games.length === 0) {
    const place = { file: unrecorded?.file ?? join(folder, "transcripts") };
    throw new FileError(place, 'No game has been recorded for this yet. Run "hilo author record" on the course.');
  }

  const known = knownLines(games);
  const drawing = games.find(({ rolls }) => rolls.length > 0);
  const names = [...lists, ...(drawing ? [seededCheck] : [])];
  const shares = sharePoints(manifest, names);
  // The order in course.json is the order in which a student meets the checks.
  const checks = [...new Set([...Object.keys(written), ...names])].map((name): Check => {
    const own = games.filter(({ list }) => list === name);
    const isSeeded = drawing !== undefined && name === seededCheck;
    return {
      id: `${id}.${name}`,
      kind: "behaviour",
      points: shares.get(name) ?? 0,
      title: written[name]?.title ?? (isSeeded ? say.seeded.title : say.title(name)),
      hints: written[name]?.hints ?? (isSeeded ? say.seeded.hints : say.hints),
      run: (context) =>
        isSeeded
          ? checkSeeded(context, games, `${id}.${drawing.list}`)
          : checkGames({ ...context, strict: strict || context.strict }, own, known, draws?.interchangeable),
    };
  });
  const phase = { id, title, folder, solutions: join(folder, "solution"), checks: checks.filter((c) => c.points > 0) };
  return { id, title, file, points, phases: [phase], play: playOptions(games) };
}

/** Lists with no points of their own share the rest equally, in whole points where they can. */
function sharePoints({ value: { points, checks }, placeOf }: Manifest, names: readonly string[]): Map<string, number> {
  const unknown = Object.keys(checks).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new FileError(
      placeOf(["checks", unknown]),
      `No recorded list is named "${unknown}". ${suggest(unknown, names)}`,
    );
  }
  const shares = new Map<string, number>();
  for (const name of names) {
    const own = checks[name]?.points ?? (name === seededCheck ? Math.round(points) / 10 : undefined);
    if (own !== undefined) shares.set(name, own);
  }
  const sharing = names.filter((name) => !shares.has(name));
  const left = Math.round((points - [...shares.values()].reduce((sum, own) => sum + own, 0)) * 100);
  if (sharing.length === 0 ? left !== 0 : left < sharing.length) {
    const given = [...shares].map(([name, own]) => `${name} ${own}`).join(", ");
    const rest = sharing.length > 0 ? `, with some left for ${sharing.join(", ")}` : "";
    throw new FileError(placeOf(["points"]), `The checks' points (${given}) should add up to ${points}${rest}.`);
  }
  const unit = left % 100 === 0 && left >= sharing.length * 100 ? 100 : 1;
  for (const [index, name] of sharing.entries()) {
    shares.set(name, (Math.ceil((left / unit - index) / sharing.length) * unit) / 100);
  }
  return shares;
}
