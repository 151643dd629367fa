import { UserError } from "../../core/errors.ts";
import type { Note, Student } from "../../core/result/types.ts";
import { compare } from "../files/entry.ts";
import { groupBy } from "../group-by.ts";
import { lmsNamed } from "../lms/index.ts";
import { someOf } from "../some-of.ts";
import type { Download, HandIn } from "../types.ts";
import { fold, matcher } from "./match.ts";
import { namesPeople, type Person, peopleOf } from "./people.ts";
import { readTable, rowError } from "./table.ts";

export interface Roster {
  name: string;
  people: Person[];
  /** Names that are listed again with nothing to tell whether it is the same student. */
  repeated: ReadonlySet<Person>;
}

export function readRoster(path: string): Roster {
  const table = readTable(path, { isHeader: namesPeople, needs: 'a header row with "id", "name" or "email"' });
  const listed = peopleOf(table).filter(
    // Canvas's gradebook has a row of maximums under its header.
    ({ name, email, ids }) => ids.length > 0 || email || (name && name !== "Points Possible"),
  );
  if (listed.length === 0) throw new UserError(`${table.name} lists no students under its header.`);
  // A student in two sections is listed twice.
  const rows = groupBy(listed, ({ name, email, ids }) => fold(JSON.stringify([name, email])) + JSON.stringify(ids));
  const people = [...rows.values()].map(([first]) => first);
  const repeated = [...rows.values()].flatMap(([first, again]) => (again && !isIdentified(first) ? first : []));
  return { name: table.name, people, repeated: new Set(repeated) };
}

/** Adds names to those who handed in work, and a hand-in with no attempts for each who did not. */
export function applyRoster({ lms, handIns }: Pick<Download, "lms" | "handIns">, roster: Roster): HandIn[] {
  const find = matcher(roster.people);
  const pairs = handIns.map((handIn) => {
    const [person, namesake] = find(handIn);
    if (person && namesake) {
      const fix = `put "${handIn.id}" in an "id" column of the right row only`;
      throw rowError(roster, namesake, `this row and line ${person.line} both fit ${handIn.id}; ${fix}`);
    }
    return { handIn, person };
  });
  const owners = groupBy(pairs, ({ person }) => person);
  const fitsByNameOnly = new Set(lmsNamed(lms)?.sharesRosterIds ? withUnlistedIds(handIns, roster) : []);
  const ifRepeated = (person?: Person): Note[] =>
    person && roster.repeated.has(person)
      ? [
          doubt(
            "repeated-name",
            "The roster has this name more than once. If they are namesakes, give it an id column.",
          ),
        ]
      : [];
  const present = pairs.map(({ handIn, person }): HandIn => {
    const notes = [...handIn.notes, ...ifRepeated(person)];
    if (!person) notes.push(doubt("not-on-roster", "No row of the roster fits this submission."));
    else if (owners.get(person)?.[1]) {
      notes.push(doubt("shared-roster-row", `Another submission also fits line ${person.line} of the roster.`));
    } else if (fitsByNameOnly.has(handIn) && isIdentified(person)) {
      const message = `Only the name fits line ${person.line} of the roster, which has another id or address.`;
      notes.push(doubt("matched-by-name", message));
    }
    return { ...handIn, student: person ? studentOf(person, lms, handIn.student) : handIn.student, notes };
  });
  const strangers = owners.get(undefined)?.map(({ handIn }) => handIn.id) ?? [];
  const mayBeTheirs = `A submission that fits no row of the roster may be theirs: ${someOf(strangers)}.`;
  const notes = strangers.length > 0 ? [doubt("maybe-unmatched", mayBeTheirs)] : [];
  const taken = new Set(handIns.map(({ id }) => id));
  const absent = roster.people
    .filter((person) => !owners.has(person))
    .map((person): HandIn => {
      const id = [...person.ids, person.email, person.name].find((one) => one && !taken.has(one));
      if (!id) throw rowError(roster, person, "another student has the same id");
      taken.add(id);
      return { id, student: studentOf(person, lms), attempts: [], notes: [...notes, ...ifRepeated(person)] };
    });
  return [...present, ...absent].sort((a, b) => compare(a.id, b.id));
}

/** The named hand-ins whose id or address no row has. None if that is all of them: the roster then uses other ids. */
function withUnlistedIds(handIns: readonly HandIn[], { people }: Roster): HandIn[] {
  const findById = matcher(people.map((person) => ({ ...person, name: undefined })));
  const named = handIns.filter(({ student }) => student?.name);
  const unlisted = named.filter((handIn) => findById(handIn).length === 0);
  return unlisted.length < named.length ? unlisted : [];
}

function studentOf(person: Person, lms: Student["lms"], known: Student = {}): Student {
  const student = { ...known, name: person.name ?? known.name, email: person.email ?? known.email };
  if (person.canvasId && lms !== undefined && lms !== "canvas") return { ...student, canvasId: person.canvasId };
  if (known.lmsId) return student;
  if (person.canvasId) return { ...student, lms: "canvas", lmsId: person.canvasId };
  if (person.participant && lms === "moodle") return { ...student, lms, lmsId: person.participant };
  return student;
}

function isIdentified({ ids, email }: Person): boolean {
  return ids.length > 0 || email !== undefined;
}

function doubt(kind: string, message: string): Note {
  return { kind, message, review: true };
}
