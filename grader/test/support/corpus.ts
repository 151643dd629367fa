import { readFileSync } from "node:fs";
import { join } from "node:path";
import { configureCourse } from "../../src/core/course/configure.ts";
import { checksOf, gradePath } from "./grading.ts";

/** The programs of a corpus folder, each with its label. The folder's README says what a label holds. */
export function corpusOf(course, folder) {
  const labels = JSON.parse(readFileSync(join(folder, "labels.json"), "utf8"));
  return Object.entries(labels).map(([name, label]) => ({
    name,
    label,
    grade: (overrides = {}) => {
      const configured = configureCourse(course, label.config ?? {});
      const phases = configured.phases.slice(0, label.phase);
      return gradePath(configured, join(folder, name), { phases, ...overrides });
    },
  }));
}

/** Every way in which a result departs from its label. */
export function departures(result, label) {
  if (result.status !== "graded") return [`${result.status}: ${result.problem?.message} ${result.problem?.toolOutput}`];
  const checks = Object.values(checksOf(result));
  return [...wrongMarks(checks, label), ...unmetPatterns(checks, label), ...wrongFeedback(checks, label)];
}

const isPattern = (entry) => entry.endsWith("*");
const fits = (entry, id) => (isPattern(entry) ? id.startsWith(entry.slice(0, -1)) : id === entry);

function wrongMarks(checks, label) {
  return checks.flatMap((check) => {
    const { id, status, review, message = "" } = check;
    const allowed = allowedStatuses(check, label);
    const needsReview = label.review?.includes(id);
    const isRight = allowed.includes(status) && (review || !needsReview);
    return isRight
      ? []
      : `${id} should be ${needsReview ? "for review" : allowed.join("/")}, not ${status}. ${message}`;
  });
}

function allowedStatuses({ id, kind, review }, label) {
  const isIn = (list) => label[list]?.includes(id);
  if (isIn("fails")) return label.orReview && review ? ["fail", "pass"] : ["fail"];
  if (isIn("advice")) return ["fail"];
  if (isIn("blocked")) return ["blocked"];
  if (isIn("noPoints")) return ["fail", "blocked"];
  const isOpen = [...label.fails, ...(label.mayFail ?? [])].some((entry) => fits(entry, id));
  const isFree = isOpen || kind === "advice" || (kind === "wording" && label.ownWords);
  return isFree ? ["pass", "skip", "fail", "blocked"] : ["pass", "skip"];
}

function unmetPatterns(checks, { fails, orReview }) {
  const caught = checks.filter(
    ({ kind, status, review }) => kind !== "advice" && (status === "fail" || (orReview && review)),
  );
  const unmet = fails.filter((entry) => isPattern(entry) && !caught.some(({ id }) => fits(entry, id)));
  return unmet.map((pattern) => `one of ${pattern} should fail`);
}

function wrongFeedback(checks, { diagnosis, says, neverSays }) {
  const failed = checks.filter(({ kind, status }) => kind !== "advice" && status === "fail");
  const said = failed.flatMap(({ message, cause, explanation }) => [message, cause, explanation]).join("\n");
  const isSaid = (pattern) => new RegExp(pattern, "i").test(said);
  return [
    diagnosis && !checks.some((check) => check.diagnosis === diagnosis) && `no check names ${diagnosis}`,
    says && !isSaid(says) && `no failed check says /${says}/`,
    neverSays && isSaid(neverSays) && `a failed check says /${neverSays}/`,
  ].filter(Boolean);
}

/** What must not depend on the seed, the compiler or the way that games are started. */
export function verdictsOf(result) {
  return Object.values(checksOf(result)).map(({ id, status, review }) => `${id} ${status}${review ? " review" : ""}`);
}
