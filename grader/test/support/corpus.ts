import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checksOf, gradePath } from "./grading.ts";

/** The programs of a corpus folder, each with its label. The folder's README says what a label holds. */
export function corpusOf(course, folder) {
  const labels = JSON.parse(readFileSync(join(folder, "labels.json"), "utf8"));
  return Object.entries(labels).map(([name, label]) => ({
    name,
    label,
    grade: (overrides = {}) =>
      gradePath(course, join(folder, name), { phases: course.phases.slice(0, label.phase), ...overrides }),
  }));
}

/** Every way in which a result departs from its label. */
export function departures(result, label) {
  if (result.status !== "graded") return [`${result.status}: ${result.problem?.message} ${result.problem?.toolOutput}`];
  const has = (list, id) => label[list]?.includes(id) ?? false;
  const checks = Object.values(checksOf(result));
  const wrongMarks = checks.flatMap(({ id, kind, status, review, message = "" }) => {
    const allowed = allowedStatuses(kind, (list) => has(list, id));
    const isRight = allowed.includes(status) && (review || !has("review", id));
    return isRight
      ? []
      : `${id} should be ${has("review", id) ? "for review" : allowed.join("/")}, not ${status}. ${message}`;
  });
  const named = checks.map(({ diagnosis }) => diagnosis);
  return label.diagnosis && !named.includes(label.diagnosis)
    ? [...wrongMarks, `no check names ${label.diagnosis}`]
    : wrongMarks;
}

function allowedStatuses(kind, isIn) {
  if (isIn("fails") || isIn("advice")) return ["fail"];
  if (isIn("blocked")) return ["blocked"];
  if (isIn("noPoints")) return ["fail", "blocked"];
  return isIn("mayFail") || kind === "advice" ? ["pass", "skip", "fail", "blocked"] : ["pass", "skip"];
}

/** What must not depend on the seed, the compiler or the way that games are started. */
export function verdictsOf(result) {
  return Object.values(checksOf(result)).map(({ id, status, review }) => `${id} ${status}${review ? " review" : ""}`);
}
