import type { Result } from "../../core/result/types.ts";
import { toJson } from "../../reports/json.ts";

const emptyList = '\n  "submissions": []';

/** `toJson(result)`, one submission at a time, since a large class's is too long to hold as one string. */
export function* jsonPieces(result: Result): Generator<string> {
  if (result.submissions.length === 0) return yield toJson(result);
  const frame = toJson({ ...result, submissions: [] });
  const closing = frame.indexOf(emptyList) + emptyList.length - 1;
  yield frame.slice(0, closing);
  for (const [at, submission] of result.submissions.entries()) {
    yield (at > 0 ? "," : "") + `\n${toJson(submission).trimEnd()}`.replaceAll("\n", "\n    ");
  }
  yield `\n  ${frame.slice(closing)}`;
}
