import type { Result, SubmissionResult } from "../../result/types.ts";
import { type Locale, render, type Text } from "../../text/catalogue.ts";
import { printableLine } from "../../text/printable.ts";
import { classSummary, nameOf, otherRemarks, reasonsToReview } from "../remarks.ts";
import { words } from "../words.ts";
import { classTable } from "./class-table.ts";
import { list, page, prose } from "./layout.ts";
import type { Look, Tone } from "./look.ts";

const pairsShown = 10;

export function renderClass(result: Result, look: Look, launcher: string | undefined): string {
  const say = (text: Text, tone?: Tone): string[] => prose(render(text, look.locale), look, { tone });
  const { submissions, shard, due, unassigned = [], similarity = [] } = result;
  const byStudent = (remarks: (submission: SubmissionResult, locale: Locale) => string[]): string[] =>
    submissions.flatMap((one) => remarks(one, look.locale).map((remark) => `${nameOf(one)}: ${remark}`));
  const pairs = similarity.map((pair) => `${Math.round(pair.similarity * 100)}%: ${pair.left}, ${pair.right}`);
  const morePairs = pairs.length > pairsShown ? [render(words.more(pairs.length - pairsShown), look.locale)] : [];
  return page([
    [
      ...say(words.classHeading(result.course, submissions.length), "strong"),
      ...(shard ? say(words.shard(shard.index, shard.count)) : []),
      ...(due ? say(words.due(due.instant, due.zone)) : []),
    ],
    ...classTable(result, look),
    prose(classSummary(result), look),
    list(words.needsReview, byStudent(reasonsToReview), look, "doubt"),
    list(words.notes, byStudent(otherRemarks), look),
    list(
      words.unassigned,
      unassigned.map(({ file, reason }) => `${printableLine(file)}: ${reason}`),
      look,
      "doubt",
    ),
    list(words.similar, [...pairs.slice(0, pairsShown), ...morePairs], look),
    launcher ? say(words.feedbackTip(launcher), "faint") : [],
  ]);
}
