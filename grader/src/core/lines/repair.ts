import { repairsOf } from "../edits/repairs.ts";
import type { Problem } from "../result/types.ts";
import { type Proven, proven } from "./proof.ts";
import { codeOfProgram, withEdit } from "./sources.ts";
import type { Graded, GradedProgram } from "./types.ts";

const MOST_BUILDS = 12;
const MOST_GRADES = 3;

/** One edit with which a program builds and earns points. Of several, the one that earns most. */
export async function searchForRepair(
  { result }: Graded,
  program: GradedProgram,
  { file, line, toolOutput = "" }: Problem,
  isStale: () => boolean,
): Promise<Proven | undefined> {
  const codes = await codeOfProgram(program);
  const code = codes.find(({ path }) => path === file) ?? (file ? undefined : codes[0]);
  let best: Proven | undefined;
  let grades = 0;
  for (const edit of code ? repairsOf(code, { line, output: toolOutput }).slice(0, MOST_BUILDS) : []) {
    const isHopeless = best && (best.fix.score >= result.maxScore || edit.odds < best.edit.odds - 1.5);
    if (isHopeless || grades >= MOST_GRADES || isStale()) break;
    const copy = await program.gradeCopy(withEdit(program.source, edit));
    if (copy.result.status === "graded") grades++;
    const found = proven(result, edit, copy);
    if (found && found.fix.score > (best?.fix.score ?? 0)) best = found;
  }
  return best;
}
