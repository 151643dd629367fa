// The API for writing a course. docs/course-api.md describes it.
export { defineCourse, defineDiagnoses, definePhase } from "./course/define.ts";
export { blocked, fail, pass, passForReview, skip } from "./course/outcomes.ts";
export type {
  Check,
  CheckContext,
  Course,
  CourseChanges,
  Diagnosis,
  Evidence,
  Failure,
  Outcome,
  Phase,
  PlayOptions,
  PreparedGame,
} from "./course/types.ts";
export { steer } from "./dialogue/draws.ts";
export { making, typing } from "./dialogue/players.ts";
export type { CallOutcome, Draw, Ending, Move, Plan, Player, ProbeEvent, Program, Session } from "./dialogue/types.ts";
export { UserError } from "./errors.ts";
export type { LanguageId, SourceFile, Turn } from "./result/types.ts";
export { catalogue, type Text } from "./text/catalogue.ts";
export { type Difference, diffTranscript } from "./transcript/diff.ts";
export type { Transcript } from "./transcript/types.ts";
