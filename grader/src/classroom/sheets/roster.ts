import { UserError } from "../../core/errors.ts";
import { groupBy } from "../group-by.ts";
import { fold } from "./match.ts";
import { namesPeople, type Person, peopleOf } from "./people.ts";
import { readTable, type Table } from "./table.ts";

export interface Roster extends Table {
  people: Person[];
  /** Names that are listed again with nothing to tell whether it is the same student. */
  repeated: ReadonlySet<Person>;
}

export function readRoster(path: string): Roster {
  const table = readTable(path, { isHeader: namesPeople, needs: 'a header row with "id", "name" or "email"' });
  const listed = peopleOf(table).filter(
    // Canvas's gradebook has a row of maximums under its header.
    ({ name, email, ids }) => ids.length > 0 || email || (name && fold(name) !== "points possible"),
  );
  if (listed.length === 0) throw new UserError(`${table.name} lists no students under its header.`);
  // A student in two sections is listed twice.
  const rows = groupBy(listed, ({ name, email, ids }) => fold(JSON.stringify([name, email])) + JSON.stringify(ids));
  const people = [...rows.values()].map(([first]) => first);
  const repeated = [...rows.values()].flatMap(([first, again]) => (again && !isIdentified(first) ? first : []));
  return { ...table, people, repeated: new Set(repeated) };
}

export function isIdentified({ ids, email }: Person): boolean {
  return ids.length > 0 || email !== undefined;
}
