import type { Check, CheckContext, Outcome, Text } from "@hilo/grader";
import { type Referee, type Rules, refereeOf } from "./referee.ts";

export type Judge = (referee: Referee, context: CheckContext) => Outcome | Promise<Outcome>;

/** Returns a maker of checks that take their titles and hints from `guide` and are judged under `rules`. */
export function checksFrom<Id extends string>(
  guide: Readonly<Record<Id, { title: Text; hints: readonly Text[] }>>,
  rules: Rules,
): (id: Id, kind: Check["kind"], points: number, judge: Judge) => Check {
  return (id, kind, points, judge) => ({
    id,
    kind,
    points,
    ...guide[id],
    run: (context) => judge(refereeOf(context, rules), context),
  });
}

/** The eight phases of `guess` are separate packages, so the rules that they share stand here. */
export const guessRules: Rules = {
  secret: 73,
  blockers: {
    draws: "secret.draws",
    range: "secret.range",
    reads: "input.reads",
    sides: "feedback.low",
    correct: "feedback.correct",
    continues: "loop.continues",
    limit: "limit.seven",
  },
};
