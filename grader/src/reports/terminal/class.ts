import { localDeadline } from "../../core/result/due.ts";
import { fixOf } from "../../core/result/summary.ts";
import type { Result, SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render, type Text } from "../../core/text/catalogue.ts";
import { commandLine } from "../../core/text/command-line.ts";
import { printableLine } from "../../core/text/printable.ts";
import { figure } from "../numbers.ts";
import { classSummary, nameOf, otherRemarks, reasonsToReview } from "../remarks.ts";
import { words } from "../words.ts";
import { classTable } from "./class-table.ts";
import { list, page, prose } from "./layout.ts";
import type { Look, Tone } from "./look.ts";

const pairsShown = 10;

export function renderClass(result: Result, look: Look, launcher: string | undefined, out?: string): string {
  const say = (text: Text, tone?: Tone): string[] => prose(render(text, look.locale), look, { tone });
  const { submissions, shard, due, unassigned = [], similarity = [] } = result;
  const pairs = similarity.map((pair) => `${Math.round(pair.similarity * 100)}%: ${pair.left}, ${pair.right}`);
  const morePairs = pairs.length > pairsShown ? [render(words.more(pairs.length - pairsShown), look.locale)] : [];
  const toReview = withNames(result, reasonsToReview);
  const oneEdit = (submission: SubmissionResult): string[] => {
    const fix = submission.override ? undefined : fixOf(submission);
    return fix ? [render(words.oneEdit(figure(fix.score)), look.locale)] : [];
  };
  const review =
    launcher && out && !shard && `${launcher} ${commandLine(["review", `${out.replace(/[/\\]$/, "")}/results.json`])}`;
  return page([
    [
      ...say(words.classHeading(result.course, submissions.length), "strong"),
      ...(shard ? say(words.shard(shard.index, shard.count)) : []),
      ...(due ? say(words.due(localDeadline(due), due.zone)) : []),
    ],
    ...classTable(result, look),
    prose(classSummary(result), look),
    list(words.needsReview, toReview, look, "doubt"),
    review && toReview.length > 0 ? say(words.reviewTip(review)) : [],
    list(words.oneEditAway, withNames(result, oneEdit), look),
    list(words.notes, withNames(result, otherRemarks), look),
    list(
      words.unassigned,
      unassigned.map(({ file, reason }) => `${printableLine(file)}: ${reason}`),
      look,
      "doubt",
    ),
    list(words.similar, [...pairs.slice(0, pairsShown), ...morePairs], look),
    launcher && !out ? say(words.feedbackTip(launcher), "faint") : [],
  ]);
}

/** Each remark once, after the names of all whom it is about: a missing compiler can hold up a whole class. */
function withNames(
  { submissions, locale }: Result,
  remarksOn: (submission: SubmissionResult, locale: Locale) => string[],
): string[] {
  const names = new Map<string, string[]>();
  for (const submission of submissions) {
    for (const remark of new Set(remarksOn(submission, locale))) {
      const list = names.get(remark) ?? [];
      list.push(nameOf(submission));
      names.set(remark, list);
    }
  }
  return [...names].map(([remark, list]) => `${list.join("; ")}: ${remark}`);
}
