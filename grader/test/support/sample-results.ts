// Results built by hand, so that a renderer meets every status and any text.

export function check(id, fields = {}) {
  const status = fields.status ?? "pass";
  const maxPoints = fields.maxPoints ?? (fields.kind === "advice" ? 0 : 5);
  const points = status === "pass" || status === "skip" ? maxPoints : 0;
  return { id, title: `title of ${id}`, kind: "behaviour", status, points, maxPoints, ...fields };
}

export function phase(number, id, checks, fields = {}) {
  const sum = (key) => checks.reduce((total, one) => total + one[key], 0);
  const [score, maxScore] = [sum("points"), sum("maxPoints")];
  return { id, number, title: `Phase ${id}`, passed: score === maxScore, score, maxScore, checks, ...fields };
}

export function graded(id, phases, fields = {}) {
  const score = phases.reduce((total, one) => total + one.score, 0);
  const maxScore = phases.reduce((total, one) => total + (one.optional ? 0 : one.maxScore), 0);
  const sources = [{ path: "game.c", text: "" }];
  return { id, language: "c", status: "graded", score, maxScore, phases, sources, ...fields };
}

export function ungraded(id, status, problem = {}) {
  const score = status === "ambiguous" || status === "error" ? null : 0;
  const details = { diagnosis: status, message: `The reason for ${status}.`, ...problem };
  return { id, language: null, status, score, maxScore: 10, phases: [], problem: details };
}

export function resultOf(submissions, fields = {}) {
  const phases = [...new Set(submissions.flatMap((one) => one.phases.map(({ id }) => id)))];
  const header = { schemaVersion: 1, course: "sample", seed: 1, sandbox: "none", strict: false, locale: "en" };
  return { ...header, phases, submissions, ...fields };
}

export const wrongReply = check("reply.low", {
  status: "fail",
  message: "The guess 50 was called too high.",
  diagnosis: "swapped",
  cause: "The two replies are swapped.",
  next: "Swap them back.",
  expected: "Too low!",
  printed: "Too high!",
  game: { turns: [{ output: "Guess: ", input: "50" }, { output: "Too high!\nGuess: " }], ending: "waiting" },
  replay: "hilo play game.c --guesses 50",
});

/** Results in which every piece of text that a student can choose is `text`. */
export function resultsWith(text, isClass) {
  const game = { turns: [{ output: text, input: text }, { output: text }], ending: "finished" };
  const said = { message: text, expected: text, printed: text, toolOutput: text, replay: text, game };
  const checks = [
    check("one.a", { status: "fail", ...said }),
    check("one.b", { status: "fail", kind: "advice", ...said }),
    check("one.c", { review: true, message: text }),
  ];
  const about = { student: { name: text }, notes: [{ kind: "note", message: text }], sources: [{ path: text, text }] };
  const student = graded(text, [phase(1, "one", checks)], about);
  const broken = ungraded(text, "build-failed", { message: text, toolOutput: text, file: text, line: 1 });
  if (isClass) return [resultOf([student, broken], { unassigned: [{ file: text, reason: "no owner" }] })];
  return [resultOf([student]), resultOf([broken])];
}
