import type { Member, Student } from "../core/result/types.ts";
import { compare } from "./files/entry.ts";
import { groupBy } from "./group-by.ts";
import { lmsNamed } from "./lms/index.ts";
import { type DraftNote, doubt, listOf, remark, say } from "./notes.ts";
import { matcher, wordsOf } from "./sheets/match.ts";
import { nameInDownload, ownerFinder, squeezed } from "./sheets/owners.ts";
import type { Person } from "./sheets/people.ts";
import { isIdentified, type Roster } from "./sheets/roster.ts";
import { rowError } from "./sheets/table.ts";
import type { Download, HandIn } from "./types.ts";

/** Adds names to those who handed in work, and a hand-in with no attempts for each who did not. */
export function applyRoster({ lms, handIns }: Pick<Download, "lms" | "handIns">, roster: Roster): HandIn[] {
  const find = ownerFinder(roster.people, handIns);
  const claims = handIns.map((handIn) => {
    const { people, group } = find(handIn);
    const [person, namesake] = people;
    if (person && namesake && group === undefined) {
      const fix = `put "${handIn.id}" in an "id" column of the right row only`;
      throw rowError(roster, namesake, `this row and line ${person.line} both fit ${handIn.id}; ${fix}`);
    }
    return { handIn, people, group };
  });
  const owners = groupBy(
    claims.flatMap(({ people }) => people),
    (person) => person,
  );
  const fitsByNameOnly = new Set(lmsNamed(lms)?.sharesRosterIds ? withUnlistedIds(handIns, roster) : []);
  const ifRepeated = (person?: Person): DraftNote[] =>
    person && roster.repeated.has(person) ? [doubt("repeated-name", say.roster.repeatedName)] : [];
  const present = claims.map(({ handIn, people, group }): HandIn => {
    const [person] = people;
    const shared = people.find((one) => owners.get(one)?.[1]);
    const notes = [...handIn.notes, ...ifRepeated(person)];
    if (!person) return { ...handIn, notes: [...notes, doubt("not-on-roster", say.roster.notListed)] };
    if (shared) notes.push(doubt("shared-roster-row", say.roster.sharedRow(shared.line)));
    else if (fitsByNameOnly.has(handIn) && isIdentified(person)) {
      notes.push(doubt("matched-by-name", say.roster.byNameOnly(person.line)));
    }
    if (group !== undefined) {
      const members = people.map((one): Member => ({ id: idsOf(one)[0] ?? "", ...studentOf(one, lms) }));
      notes.push(
        remark(
          "group",
          say.roster.members(
            listOf(
              members.map(({ id, name = id }) => name),
              20,
            ),
          ),
        ),
      );
      return { ...handIn, student: { ...handIn.student, name: group, group, members }, notes };
    }
    const student = studentOf(person, lms, handIn.student);
    if (!isCanvasGroup(handIn, person)) return { ...handIn, student, notes };
    notes.push(remark("group", say.roster.canvasGroup(nameInDownload(handIn))));
    return { ...handIn, student: { ...student, group: nameInDownload(handIn) }, notes };
  });

  // Someone whose Canvas id the roster lacks has left the course, and is not one of its students misspelt.
  const hasCanvasIds = roster.people.every(({ canvasId }) => canvasId);
  const isKnownElsewhere = ({ student }: HandIn): boolean =>
    hasCanvasIds && student?.lms === "canvas" && !!student.lmsId;
  const strangers = claims.flatMap(({ handIn, people }) =>
    people.length > 0 || isKnownElsewhere(handIn) ? [] : handIn.id,
  );
  const notes = [
    ...(strangers.length > 0 ? [doubt("maybe-unmatched", say.roster.mayBeTheirs(listOf(strangers)))] : []),
    ...(present.some(({ student }) => student?.group) ? [remark("maybe-in-group", say.roster.mayBeInGroup)] : []),
  ];
  const taken = new Set(handIns.map(({ id }) => id));
  const absent = roster.people
    .filter((person) => !owners.has(person))
    .map((person): HandIn => {
      const id = idsOf(person).find((one) => !taken.has(one));
      if (!id) throw rowError(roster, person, "another student has the same id");
      taken.add(id);
      return { id, student: studentOf(person, lms), attempts: [], notes: [...notes, ...ifRepeated(person)] };
    });
  return [...present, ...absent].sort((a, b) => compare(a.id, b.id));
}

function idsOf({ ids, email, name }: Person): string[] {
  return [...ids, email, name].flatMap((one) => one || []);
}

/** Canvas names a group's file after the group, with the id of the member who uploaded it. */
function isCanvasGroup(handIn: HandIn, { name = "", canvasId }: Person): boolean {
  if (handIn.student?.lms !== "canvas" || canvasId === undefined || canvasId !== handIn.student.lmsId) return false;
  const written = squeezed(nameInDownload(handIn));
  // Some versions drop every letter that is not ASCII.
  return ![name, name.normalize().replace(/\P{ASCII}/gu, "")].some((spelling) => {
    const words = wordsOf(spelling);
    return words.every((word) => written.includes(word)) && (words.length > 0 || written === "" || !name);
  });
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
