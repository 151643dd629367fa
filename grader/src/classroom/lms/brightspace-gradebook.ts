import { UserError } from "../../core/errors.ts";
import { toCsv } from "../../reports/gradebook/csv.ts";
import { figure } from "../../reports/numbers.ts";
import { fold } from "../sheets/match.ts";
import { type Roster, readRoster } from "../sheets/roster.ts";
import { cellOf, columnOf, numberIn } from "../sheets/table.ts";
import { checkMaximum, hasGroups, maximumOfResult, peopleFinder, placeMarks } from "./marks.ts";
import type { Exporter, GradebookRequest } from "./types.ts";

/** The export puts the item's details after its title, and the import takes the title without them. */
const gradeTitle = /^(?<item>.*\S)\s+Points Grade\s*(?:<(?<details>.*)>)?$/is;
const idTitles = { OrgDefinedId: /^orgdefinedid$/, Username: /^username$/ };
const lastTitle = "End-of-Line Indicator";

interface GradeItem {
  name: string;
  title: string;
  at: number;
  maximum?: number;
}

export function prepareImport({ roster: path, column, maximum }: GradebookRequest): Exporter {
  const roster = path === undefined ? undefined : readRoster(path);
  const isExport = roster?.header.some((title) => gradeTitle.test(title) || fold(title) === fold(lastTitle));
  const chosen = roster && isExport ? itemIn(roster, column) : undefined;
  if (chosen) checkMaximum(chosen, maximum);
  return (result) => {
    if (!isExport && !result.submissions.some(({ student }) => student?.lms === "brightspace")) return undefined;
    const item = chosen ?? { name: "", title: column ?? `hilo ${result.course}`, at: -1 };
    checkMaximum(item, maximumOfResult(result));
    const ids = Object.entries(idTitles)
      .map(([title, pattern]) => ({ title, at: columnOf(roster?.header ?? [], pattern) }))
      .filter(({ at }) => at >= 0);
    const header = [
      ...(ids.length > 0 ? ids.map(({ title }) => title) : ["Username"]),
      `${item.title} Points Grade`,
      lastTitle,
    ];
    if (!roster || ids.length === 0) {
      const warning =
        "brightspace.csv has no marks, as the download has no ids. Pass the gradebook's export as --roster.";
      return { text: toCsv([header]), notes: new Map(), warning };
    }
    const { marks, notes } = placeMarks(result, {
      file: "brightspace.csv",
      rowsOf: peopleFinder(roster.people, result),
      nameOf: ({ name, ids: [id] }) => name ?? id ?? "",
      cellOf: ({ row }) => (item.at < 0 && column !== undefined ? undefined : cellOf(row, item.at)),
      isGroupWork: hasGroups(result),
    });
    const rows = [...marks].map(([{ row }, mark]) => [...ids.map(({ at }) => cellOf(row, at)), figure(mark), "#"]);
    const warning =
      item.at < 0 && column !== undefined ? `${roster.name} has no grade item "${item.title}".` : undefined;
    return { text: toCsv([header, ...rows]), notes, warning };
  };
}

function itemIn({ name, header }: Roster, column: string | undefined): GradeItem | undefined {
  const items = header.flatMap((cell, at): GradeItem[] => {
    const { item, details = "" } = gradeTitle.exec(cell.trim())?.groups ?? {};
    const maximum = numberIn(/MaxPoints:\s*([\d.,]+)/i.exec(details)?.[1] ?? "");
    return item ? [{ name: `"${item}" in ${name}`, title: item, at, maximum }] : [];
  });
  if (column === undefined && items.length < 2) return items[0];
  const wanted = fold(gradeTitle.exec(column ?? "")?.groups?.item ?? column ?? "");
  const item = items.find(({ title }) => fold(title) === wanted);
  if (item || items.length === 0) return item;
  const titles = items.map(({ title }) => `"${title}"`).join(", ");
  throw new UserError(`Give --column one of the grade items in ${name}: ${titles}.`);
}
