import * as z from "zod";
import { locales } from "../text/locales.ts";
import type { CheckResult, Fix, PhaseResult, Problem, Replay, Result, Student, SubmissionResult } from "./types.ts";
import { editKinds, knownLanguages, lmsIds } from "./types.ts";

/** Fails the type check when a field of `T` is missing here, even an optional one. */
type Fields<T> = { [Key in keyof T]-?: z.ZodType<T[Key]> };

const text = z.string();
const maybeText = text.optional();
const flag = z.boolean().optional();
const points = z.number().min(0);
const count = z.int().min(0);
const reviewed = flag.describe("It was for review, and a decision has closed it.");
const sourceFile = z.looseObject({ path: text, text });

const game = z
  .looseObject({
    turns: z.array(
      z.looseObject({
        output: text,
        input: text.nullable().optional().describe("The line typed in answer. Null is the end of input."),
      }),
    ),
    ending: z.enum(["finished", "crashed", "waiting", "stuck", "endless-output"]),
    isRun: flag.describe("It is no game, so the turns also show its command or call, and its files."),
  })
  .meta({ id: "game" });

const replay = z
  .looseObject({
    launcher: text,
    command: z.enum(["play", "grade"]),
    path: maybeText,
    course: maybeText,
    args: z.array(text),
  } satisfies Fields<Replay>)
  .describe("What the replay command is made of.");

const sourceLine = z.looseObject({ file: text, line: z.int().min(1) });

const fix = z
  .looseObject({
    kind: z.enum(editKinds),
    edits: z.array(sourceLine.extend({ from: text, to: text })),
    mends: z.array(text),
    score: points,
  } satisfies Fields<Fix>)
  .meta({ id: "fix", description: "One edit, with which a scratch copy was graded. It changes no mark." });

const check = z
  .looseObject({
    id: text,
    title: text,
    kind: z.enum(["behaviour", "wording", "structure", "advice"]),
    status: z.enum(["pass", "fail", "blocked", "skip"]),
    points,
    maxPoints: points,
    review: flag.describe("The grader could not be sure, so a person should look."),
    reviewed,
    message: maybeText.describe("What was seen."),
    diagnosis: maybeText.describe("The id of the mistake, where the evidence singles one out."),
    cause: maybeText,
    next: maybeText,
    blockedBy: maybeText.describe("The id of the check to fix first."),
    expected: maybeText,
    printed: maybeText,
    toolOutput: maybeText,
    explanation: maybeText,
    game: game.optional(),
    lines: z.array(sourceLine).optional().describe("Where the fault is, likeliest first."),
    crashedAt: sourceLine.optional(),
    fix: fix.optional(),
    replay: maybeText.describe("A shell command that shows the failure again."),
    replayParts: replay.optional(),
    hidden: flag.describe("A student is told only its title and its verdict."),
    withheld: z
      .looseObject({
        message: maybeText,
        expected: maybeText,
        printed: maybeText,
        game: game.optional(),
        replay: maybeText,
      })
      .optional()
      .describe("The fields that a hidden check keeps from the student."),
    override: z.looseObject({ reason: text, originalPoints: points, stale: flag }).optional(),
  } satisfies Fields<CheckResult>)
  .meta({ id: "check" });

const phase = z
  .looseObject({
    id: text,
    number: z.int().min(1),
    title: text,
    optional: flag,
    passed: z.boolean(),
    score: points,
    maxScore: points,
    checks: z.array(check),
  } satisfies Fields<PhaseResult>)
  .meta({ id: "phase" });

const problem = z.looseObject({
  diagnosis: text,
  message: text,
  toolOutput: maybeText,
  explanation: maybeText,
  file: maybeText,
  line: count.optional(),
  fix: fix.optional(),
  candidates: z.array(text).optional(),
} satisfies Fields<Problem>);

const identity = {
  name: maybeText,
  email: maybeText,
  lms: z.enum(lmsIds).optional(),
  lmsId: maybeText,
  canvasId: maybeText,
};

const student = z.looseObject({
  ...identity,
  group: maybeText,
  members: z.array(z.looseObject({ id: text, ...identity })).optional(),
  downloadName: maybeText,
  submittedAt: maybeText.describe("ISO 8601, without a zone where the download gives none."),
} satisfies Fields<Student>);

const unscored = ["ambiguous", "error"] as const;

const submission = z
  .looseObject({
    id: text,
    language: z.enum(knownLanguages).nullable(),
    status: z.enum(["graded", "build-failed", "no-program", ...unscored]),
    score: points.nullable().describe("Null is neither a zero nor a pass."),
    maxScore: points.describe("The points of the required phases. Optional phases can lift the score above it."),
    phases: z.array(phase),
    problem: problem.optional(),
    sources: z.array(sourceFile).optional(),
    digest: maybeText,
    student: student.optional(),
    scaledScore: points.nullable().optional(),
    late: flag,
    notes: z.array(z.looseObject({ kind: text, message: text, review: flag, reviewed })).optional(),
    override: z.looseObject({ reason: text, originalScore: points.nullable(), stale: flag }).optional(),
    chosenFile: z.looseObject({ path: text, reason: text, stale: flag }).optional(),
    rubric: z
      .array(
        z.looseObject({
          id: text,
          title: text,
          points: points.nullable(),
          maxPoints: points,
          reason: maybeText,
          stale: flag,
        }),
      )
      .optional(),
    comments: z.array(z.looseObject({ text, stale: flag })).optional(),
    accepted: z.looseObject({ reason: text }).optional(),
    lateness: z
      .looseObject({
        days: count.optional(),
        percent: points,
        scoreBefore: points,
        override: z.looseObject({ reason: text }).optional(),
      })
      .optional(),
    attempts: z.array(z.looseObject({ submittedAt: maybeText, late: flag, score: points.nullable() })).optional(),
  } satisfies Fields<SubmissionResult>)
  .meta({
    id: "submission",
    anyOf: [
      { properties: { status: { not: { enum: unscored } }, score: { type: "number" } } },
      { properties: { status: { enum: unscored }, score: { type: "null" } } },
      { properties: { override: { type: "object" } }, required: ["override"] },
    ],
  });

const stretch = z.looseObject({ file: text, lines: z.tuple([count, count]) });
const similarPair = z.looseObject({
  left: text,
  right: text,
  similarity: z.number().min(0).max(1),
  matches: z.array(z.looseObject({ left: stretch, right: stretch })),
});

/** The source of schemas/result.schema.json. Objects are open, since a later release may add fields. */
export const resultSchema = z
  .looseObject({
    schemaVersion: z.literal(1),
    course: text,
    seed: count,
    sandbox: z.enum(["bubblewrap", "none"]),
    strict: z.boolean(),
    locale: z.enum(locales),
    phases: z.array(text).describe("Ids of the phases that were graded."),
    submissions: z.array(submission),
    config: z.record(text, z.unknown()).optional(),
    outOf: points.optional(),
    due: z.looseObject({ instant: text, zone: text }).optional(),
    unassigned: z.array(z.looseObject({ file: text, reason: text })).optional(),
    similarity: z.array(similarPair).optional(),
    shard: z
      .looseObject({ index: count, count, run: text, students: count, starters: z.array(sourceFile).optional() })
      .optional(),
  } satisfies Fields<Result>)
  .meta({ title: "hilo result", description: "What `hilo grade --format json` prints." });
