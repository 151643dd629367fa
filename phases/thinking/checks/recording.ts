import { type CheckContext, fail, type Outcome, pass } from "@hilo/grader";
import { claimsWin, linesOf, openingOf, type Referee, voiceOf } from "@hilo/referee";
import { found } from "../findings.ts";

const buildCommand = /(?:^|[\s$#%>])(?:gcc|g\+\+|clang(?:\+\+)?|cc|c\+\+|make|tsc|tsx|esbuild|node|python3?)(?:\s|$)/m;
const MOST_BYTES_READ = 200_000;

export async function hasRecording(referee: Referee, { files }: CheckContext): Promise<Outcome> {
  const file = files.find(({ path }) => /(?:^|\/)typescript(?:\.txt)?$/i.test(path));
  if (!file) return fail(found.noRecording);
  const text = new TextDecoder().decode(file.bytes.subarray(0, MOST_BYTES_READ));
  if (!buildCommand.test(text)) return fail(found.noBuildRecorded);
  const lines = linesOf(text);
  // A game in words that we do not know is still found by its opening line.
  const [banner, ...rest] = linesOf(openingOf((await voiceOf(referee)).sample));
  const openings = banner && rest.length > 0 ? lines.filter((line) => line.trim().endsWith(banner.trim())) : [];
  const games = Math.max(openings.length, lines.filter(claimsWin).length);
  return games >= 2 ? pass() : fail(found.tooFewGames(games));
}
