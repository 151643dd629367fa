import type { Student } from "../../core/result/types.ts";
import { groupBy } from "../group-by.ts";
import type { Person } from "./people.ts";

export interface Identity {
  id: string;
  student?: Student;
}

const mostNameWords = 12;

/**
 * Returns a function that gives the people whom a submission may belong to: one, none, or several namesakes.
 * Ids and addresses are tried before names, and as they are written before any other spelling.
 */
export function matcher(people: readonly Person[]): (submission: Identity) => Person[] {
  const index = groupBy(
    people.flatMap((person) => [...new Set(keysOf(person))].map((key) => ({ key, person }))),
    ({ key }) => key,
  );
  return (submission) => {
    const { lms, lmsId } = submission.student ?? {};
    // Someone with another number in the same LMS is another student, whatever their name.
    const isOther = (person: Person): boolean => {
      const theirs = lms === "canvas" ? person.canvasId : lms === "moodle" ? person.participant : undefined;
      if (lmsId === undefined || theirs === undefined) return false;
      return theirs !== lmsId || (lms === "moodle" && !bearsTheirName(submission, person));
    };
    for (const key of soughtKeys(submission)) {
      const found = (index.get(key) ?? []).map(({ person }) => person).filter((person) => !isOther(person));
      if (found.length > 0) return found;
    }
    return [];
  };
}

/** A Moodle team's folder has the group's number, which may be any participant's too, so the number proves nothing. */
function bearsTheirName({ id, student }: Identity, { name, identifier, group }: Person): boolean {
  const inFolder = wordsOf(`${id} ${student?.name ?? ""}`);
  const isWithin = (words: string[], all: string[]): boolean =>
    words.length > 0 && words.every((word) => all.includes(word));
  if ([name, identifier].some((own) => isWithin(wordsOf(own ?? ""), inFolder))) return true;
  return group === undefined && (name === undefined || isWithin(wordsOf(student?.name ?? ""), wordsOf(name)));
}

/** Case, accents' encoding and a spreadsheet's ways with numbers (007, 7, 7.0) make no difference. */
export function fold(text: string): string {
  return text
    .trim()
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/^0*(\d+)(\.0)?$/, "$1");
}

export function wordsOf(name: string): string[] {
  return (
    name
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export function withoutExtension(id: string): string {
  return id.replace(/(\.(c|cc|cpp|cxx|[cm]?[jt]s|py|txt|zip|docx?|pdf))+$/i, "");
}

function keysOf({ ids, email, name, canvasId, participant }: Person): string[] {
  const words = wordsOf(name ?? "");
  // Canvas runs the name together, surname first, and the surname may be several words.
  const runTogether = words
    .slice(0, mostNameWords)
    .map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
  return [
    ...(canvasId ? [`canvas ${canvasId}`] : []),
    ...(participant ? [`moodle ${participant}`] : []),
    ...[...ids, ...(email ? [email] : [])].flatMap((id) => [`exact ${id}`, `id ${fold(id)}`]),
    ...(email ? [`mailbox ${fold(email.split("@")[0] ?? "")}`] : []),
    ...runTogether.flatMap((letters) => [`name ${letters}`, ...ids.map((id) => `both ${fold(id)} ${letters}`)]),
  ];
}

function soughtKeys({ id, student = {} }: Identity): string[] {
  const { lms, lmsId, email, name } = student;
  const bare = lms === "canvas" ? id.replace(/_\d+$/, "") : withoutExtension(id);
  // Moodle's and Brightspace's numbers belong to the download, so they are no student's id.
  const number = lms === "moodle" || lms === "brightspace" ? undefined : lmsId;
  const ids = [id, email, number, bare].flatMap((one) => one || []);
  // Some Brightspace sites put the user name first.
  const [, user, rest] = (lms === "brightspace" && /^(\S+) (?:- )?(\S+ .+)$/.exec(name ?? "")) || [];
  return [
    `${lms} ${lmsId}`,
    ...ids.map((one) => `exact ${one}`),
    ...ids.map((one) => `id ${fold(one)}`),
    ...ids.map((one) => `mailbox ${fold(one)}`),
    ...[name, bare].flatMap((one) => (one ? `name ${wordsOf(one).join("")}` : [])),
    ...(user && rest ? [`both ${fold(user)} ${wordsOf(rest).join("")}`] : []),
  ];
}
