import { basename } from "node:path";
import type { Course } from "../core/course/types.ts";
import type { Result, SourceFile } from "../core/result/types.ts";
import { startersOf } from "../grading/courses/programs.ts";

export async function withSimilarity(result: Result, starters: SourceFile[]): Promise<Result> {
  const { findSimilarPairs } = await import("./similarity/index.ts");
  return { ...result, similarity: await findSimilarPairs(result.submissions, starters) };
}

export function starterSources({ phases }: Course): SourceFile[] {
  return phases.flatMap((phase) =>
    startersOf(phase).map(({ path, bytes }) => ({
      path: `${phase.id}/${basename(path)}`,
      text: new TextDecoder().decode(bytes),
    })),
  );
}
