import { type CheckContext, fail, pass } from "@hilo/grader";
import { claims, type Finding, linesOf, type Observed, phrasesOf } from "@hilo/referee";
import { found } from "../findings.ts";

const buildCommand =
  /(?:^|[\s$#%>])(?:gcc|g\+\+|clang(?:\+\+)?|cc|c\+\+|make|javac?|tsc|tsx|esbuild|node|python3?)(?:\s|$)/m;
const MOST_BYTES_READ = 200_000;

export function hasRecording({ route, sample }: Observed, { files }: CheckContext): Finding {
  const file = files.find(({ path }) => /(?:^|\/)typescript(?:\.txt)?$/i.test(path));
  if (!file) return fail(found.noRecording);
  const text = new TextDecoder().decode(file.bytes.subarray(0, MOST_BYTES_READ));
  if (!buildCommand.test(text)) return fail(found.noBuildRecorded);
  const lines = linesOf(text);
  // A game in words that we do not know is still found by its opening line.
  const [banner, ...rest] = linesOf(sample.opening.join("\n"));
  const openings = banner && rest.length > 0 ? lines.filter((line) => line.trim().endsWith(banner.trim())) : [];
  const isWin = (line: string) => phrasesOf(line).some(({ text }) => claims(route.lexicon, text, "win"));
  const games = Math.max(openings.length, lines.filter(isWin).length);
  return games >= 2 ? pass() : fail(found.tooFewGames(games));
}
