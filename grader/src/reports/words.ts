import { phrases } from "../core/text/phrases.ts";

export const words = phrases("reports", {
  heading: (name: string, course: string) => `${name}: course ${course}`,
  passed: "pass",
  failed: "FAIL",
  optional: "extra",
  total: "Total",
  scaled: (mark: string) => `Scaled mark: ${mark}`,
  noScore: "No score was given. This is neither a zero nor a pass.",
  allPassed: "Every phase that was graded passes.",
  requiredPassed: "Every required phase passes. The rest is optional.",
  fixFirst: (number: number, title: string) => `Start with phase ${number}: ${title}`,
  tryNext: (number: number, title: string) => `To go further, try phase ${number}: ${title}`,
  notYet: (title: string, id: string) => `Not yet: ${title} (${id})`,
  blockedBy: (id: string) => `This cannot be checked until ${id} passes.`,
  game: "The game:",
  gameWithInput: "The game, with what was typed in [[ ]]:",
  silentGame: "The program printed nothing.",
  endings: {
    finished: "Then the program ended.",
    crashed: "Then the program crashed.",
    waiting: "Then the program waited for more input.",
    stuck: "Then the program ran on without asking for input, and was stopped.",
    "endless-output": "The program kept printing without end, and was stopped.",
  },
  linesLeftOut: (count: number) => `... ${count} lines left out ...`,
  expected: "Expected:",
  printed: "Printed:",
  nothing: "(nothing)",
  seen: "What was seen:",
  meaning: "What this means:",
  cause: "Likely cause:",
  next: "Next step:",
  replay: "See it for yourself:",
  alsoFailing: "After that:",
  more: (count: number) => `... and ${count} more`,
  advice: "Advice (costs no points):",
  review: "For the instructor to look at:",
  notes: "Notes:",
  override: (id: string, from: string, to: string, reason: string) =>
    `The instructor changed ${id} from ${from} to ${to}${because(reason)}`,
  staleOverride: (id: string) => `The submission has changed since the points for ${id} were set.`,
  totalSet: (score: string, reason: string) => `The instructor set the total to ${score}${because(reason)}`,
  chosenFile: (path: string, reason: string) => `The instructor chose to grade ${path}${because(reason)}`,
  staleDecision: "The submission has changed since the instructor's decision.",
  late: "Handed in late.",
  absent: "not handed in",
  statuses: {
    graded: "graded",
    "build-failed": "did not build",
    "no-program": "no program",
    ambiguous: "ambiguous",
    error: "not graded",
  },
  classHeading: (course: string, count: number) =>
    `Course ${course}: ${count} ${count === 1 ? "submission" : "submissions"}`,
  shard: (index: number, count: number) => `Part ${index} of ${count} of the class.`,
  due: (instant: string, zone: string) => `Due: ${instant} (${zone})`,
  student: "Student",
  phase: "Phase",
  outOf: "out of",
  mark: "Mark",
  shortMark: "* the phase does not pass yet",
  classSummary: (passed: number, count: number) => `${passed} of ${count} passed every required phase.`,
  average: (score: string) => `Average score: ${score}.`,
  unscored: (count: number) => `Without a score: ${count}.`,
  needsReview: "Needs review:",
  unassigned: "Files that belong to no student:",
  similar: "Programs that look alike (to look at, never a penalty):",
  feedbackTip: (launcher: string) =>
    `For one student's feedback, run "${launcher} grade" on that student's folder. Add "--out FOLDER" for everyone's.`,
});

/** Ends a sentence with the instructor's reason, if they gave one. */
function because(reason: string): string {
  if (reason === "") return ".";
  return `: ${reason}${/[.!?؟]$/.test(reason) ? "" : "."}`;
}
