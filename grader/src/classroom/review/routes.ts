import * as z from "zod";
import { UserError } from "../../core/errors.ts";
import type { SourceFile, SubmissionResult } from "../../core/result/types.ts";
import { render, type Text } from "../../core/text/catalogue.ts";
import { renderQueueItem } from "../../reports/html/queue/item.ts";
import { type Queue, queueOverview, renderQueuePage } from "../../reports/html/queue/page.ts";
import { say } from "../../reports/html/queue/words.ts";
import { viewOf } from "../../reports/html/views.ts";
import { checksOf, nameOf } from "../../reports/remarks.ts";
import { subjectOf, valueOfRow } from "../sheets/overrides.ts";
import { alikeWith, queueOf } from "./queue.ts";
import type { Regrader } from "./regrader.ts";
import type { Routes } from "./server.ts";
import type { Sitting } from "./sitting.ts";

const words = z.string().max(5000);
const decision = z.object({ students: z.tuple([z.string()], z.string()), check: words, points: words, reason: words });
const removal = z.object({ student: z.string(), check: words, reason: z.string().optional() });

/** What the review's page asks for, and the decisions that it sends. */
export function routesOf(sitting: Sitting, about: Omit<Queue, "views">, regrader: Regrader | undefined): Routes {
  const { locale } = sitting.result;
  const queue = (): Queue => ({ ...about, views: queueOf(sitting.result).map(viewOf) });
  const placeOf = (id: string): number => sitting.result.submissions.findIndex((one) => one.id === id);
  const studentOf = (id: string): SubmissionResult => {
    const submission = sitting.result.submissions[placeOf(id)];
    if (!submission) throw new UserError(`There is no student "${id}".`);
    return submission;
  };

  async function programsOf(submission: SubmissionResult): Promise<SourceFile[]> {
    const found = (await regrader?.programsOf(submission)) ?? [];
    const candidates = submission.problem?.candidates?.map(
      (path) => found.find((one) => one.path === path) ?? { path, text: "" },
    );
    return candidates ?? (found.length > 1 ? found : []);
  }

  async function item(at: number): Promise<string | undefined> {
    const { result, scheme } = sitting;
    const submission = result.submissions[at];
    if (!submission) return undefined;
    const waiting = queueOf(result);
    const others = waiting.filter((other) => other !== at);
    const [previous, next] = [others.findLast((other) => other < at) ?? others.at(-1), nextAfter(at, others)];
    const phases = submission.phases.length > 0 ? submission.phases : scheme.phases;
    return renderQueueItem(result, {
      submission,
      place: waiting.indexOf(at) + 1,
      waiting: waiting.length,
      previous: previous === undefined ? undefined : viewOf(previous),
      next: next === undefined ? undefined : viewOf(next),
      alike: alikeWith(submission, result),
      programs: await programsOf(submission),
      rows: sitting
        .rowsOf(submission.id)
        .map((row) => ({ check: subjectOf(row), points: valueOfRow(row), reason: row.reason })),
      checks:
        submission.score === null ? [] : checksOf({ ...submission, phases }).filter(({ maxPoints }) => maxPoints > 0),
    });
  }

  /** An item that is now decided gives way to the next. Any other student stays in view. */
  async function answer(student: string, message: Text, change: () => Promise<void>): Promise<object> {
    const at = placeOf(student);
    const wasWaiting = queueOf(sitting.result).includes(at);
    await change();
    const waiting = queueOf(sitting.result);
    const shown = wasWaiting && !waiting.includes(at) ? nextAfter(at, waiting) : at;
    return { message: render(message, locale), view: shown === undefined ? undefined : viewOf(shown) };
  }

  return {
    locale,
    async page(name) {
      if (name === "") return renderQueuePage(sitting.result, queue());
      if (name === "report") return queueOverview(sitting.result, queue()).markup;
      return item(Number(/^student-(\d+)$/.exec(name)?.[1]));
    },
    async act(name, body) {
      if (name === "decide") {
        const { students, ...typed } = decision.parse(body);
        const row = { check: typed.check, points: typed.points.trim(), reason: typed.reason.trim() };
        const [student] = students;
        for (const submission of students.map(studentOf)) {
          const isChoice =
            row.check !== "file" || (await programsOf(submission)).some(({ path }) => path === row.points);
          if (!isChoice) throw new UserError(`${submission.id} has no program "${row.points}".`);
        }
        const what = `${row.check} ${row.points}`.trim();
        const message =
          students.length > 1 ? say.savedForMany(what, students.length) : say.saved(what, nameOf(studentOf(student)));
        return answer(student, message, () => sitting.decide(students, row, { student, message }));
      }
      if (name === "remove") {
        const { student, check, reason } = removal.parse(body);
        const message = say.removed(check, nameOf(studentOf(student)));
        return answer(student, message, () => sitting.remove(check, reason, { student, message }));
      }
      if (name !== "undo") return undefined;
      const { student, message } = await sitting.undo();
      return { message: render(say.undone(render(message, locale)), locale), view: viewOf(placeOf(student)) };
    },
  };
}

function nextAfter(at: number, queue: readonly number[]): number | undefined {
  return queue.find((other) => other > at) ?? queue[0];
}
