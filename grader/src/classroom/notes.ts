import type { Note } from "../core/result/types.ts";
import { type Locale, render, type Text } from "../core/text/catalogue.ts";
import { phrases } from "../core/text/phrases.ts";
import { printableLine } from "../core/text/printable.ts";

/** A note before the run's language is known. */
export type DraftNote = Omit<Note, "message"> & { message: Text };

export const remark = (kind: string, message: Text): DraftNote => ({ kind, message });

export const doubt = (kind: string, message: Text): DraftNote => ({ kind, message, review: true });

export const inLocale = (note: DraftNote, locale: Locale): Note => ({ ...note, message: render(note.message, locale) });

/** The first few names of a list that may be long, in any language. */
export function listOf(names: readonly string[], most = 5): string {
  return [...names.slice(0, most), ...(names.length > most ? [`… (+${names.length - most})`] : [])].join(", ");
}

export function zipRefusal(name: string, reason: Text): Text {
  return (locale) => printableLine(render(say.zips.refused(name, render(reason, locale)), locale));
}

export const say = phrases("classroom", {
  notSubmitted: "Nothing was handed in.",
  paperwork: "It does not look like a student's work.",
  besideClass: "It lies beside the class.",
  fitsNobody: (lms: string) => `Its name fits no student of this ${lms} download.`,
  stray: (lms: string) => `Its name fits no student of this ${lms} download, so it was graded on its own.`,
  innerDownload: (lms: string) => `It looks like a whole ${lms} download, not one student's work. Grade it by itself.`,
  chooseFile:
    'Pick one with hilo review, or add a row to your --overrides file with "file" as its check and the name as its points.',
  unusedFiles: (names: string) => `Handed in, but not graded: ${names}.`,
  untouchedStarter: (names: string) => `Not graded, as it is the starter with nothing changed: ${names}.`,
  typedText: "The text that was typed into the LMS could not be made into a program. Its editor may have changed it.",
  uploadedLast: (newest: string, older: string) => `${newest} was uploaded last and counts, not ${older}.`,
  noSubmitter: (folder: string) => `Nobody is named for ${folder}.`,
  groupOf: (folder: string, size: number) => `${folder} is the work of a group of ${size}.`,
  unreadHistory: (reason: string) => `Its commits could not be read, so it may be late: ${reason}`,
  files: {
    twice: (path: string) => `${path} is there twice, and the first was left out.`,
    link: (path: string) => `${path} is a link or cannot be opened, so it was left out.`,
    notZip: (path: string) => `${path} is not a zip, so it was not opened.`,
    tooLarge: (path: string, mb: number) => `${path} is larger than ${mb} MB, so it was left out.`,
    unreadable: (path: string, reason: string) => `${path} cannot be read: ${reason}.`,
    more: (count: number) => `So were ${count} more.`,
    tooMany: (most: number) => `The submission, with its zips, holds more than ${most} files.`,
    tooMuch: (mb: number) => `The submission, with its zips, unpacks to more than ${mb} MB.`,
    missing: (list: string, folder: string) => `${list} lists ${folder}, but it is missing.`,
  },
  zips: {
    refused: (name: string, reason: string) => `${name} was refused: ${reason}.`,
    damaged: (detail: string) => `it is damaged or is no zip (${detail})`,
    tooMany: (most: number) => `it holds more than ${most} files`,
    leadsOutside: (path: string) => `the path "${path}" leads outside it`,
    link: (path: string) => `"${path}" is a link`,
    password: "it needs a password",
    deepFolders: (most: number) => `its folders nest more than ${most} deep`,
    deepZips: (most: number) => `zips nest more than ${most} deep`,
    tooMuch: (mb: number) => `it unpacks to more than ${mb} MB`,
  },
  attempts: {
    earlier: (one: string, others: string) => `The attempt ${one} counts. Earlier, and not graded: ${others}.`,
    late: (one: string, others: string) => `The attempt ${one} counts. Late, and not graded: ${others}.`,
    empty: (one: string, others: string) => `The attempt ${one} counts. Later, but without files: ${others}.`,
    missing: (one: string, others: string) =>
      `The attempt ${one} counts. Other attempts are not in the download: ${others}.`,
    best: (one: string, all: string) => `The attempt ${one} is the best after its penalty, and counts. Graded: ${all}.`,
    unmarked: (one: string, others: string) => `The attempt ${one} counts. These could not be marked: ${others}.`,
    onlyLate: (one: string) => `Nothing in the download was on time, so a late attempt was graded: ${one}.`,
    onTimeMissing: (others: string) => `On time, but not in the download: ${others}.`,
    undated: (names: string) =>
      `These dates cannot be read, so the attempts' order and lateness are unknown: ${names}.`,
  },
  roster: {
    repeatedName: "The roster has this name more than once. If they are namesakes, give it an id column.",
    notListed: "No row of the roster fits this submission.",
    sharedRow: (line: number) => `Another submission also fits line ${line} of the roster.`,
    byNameOnly: (line: number) => `Only the name fits line ${line} of the roster, which has another id or address.`,
    mayBeTheirs: (ids: string) => `A submission that fits no row of the roster may be theirs: ${ids}.`,
    members: (names: string) => `The work of a group: ${names}.`,
    canvasGroup: (group: string) =>
      `Handed in under the name "${group}", so it is taken for a group's work. Canvas passes the mark on to its members.`,
    mayBeInGroup:
      "The download holds group work, so this student gets no 0: they may be in a group that handed in, and a 0 could replace its mark.",
  },
  decisions: {
    needsMark: "Points for checks or the rubric cannot be used without a mark; choose the file or set the total.",
    fileGone: (file: string) => `The submission has changed, and your choice of ${file} was not used.`,
    fileWaits: (file: string) => `Your choice of ${file} takes effect when the class is graded again.`,
    hiddenByTotal: (total: string, rows: string, without: string) =>
      `The total of ${total} hides your decision on ${rows}. Without that total the mark would be ${without}. Change or remove the total, or accept it.`,
    lateUnknown: "It is late, but the download does not say by how much, so no penalty was taken. Set its percentage.",
  },
  imports: {
    noRow: (file: string) => `No row of ${file} is certain to be theirs, so enter this mark by hand.`,
    inDoubt: (file: string) => `It stays out of ${file} until you accept that it is this student's.`,
    excused: (name: string, file: string) => `${name} is excused, but has a mark here. ${file} leaves them excused.`,
    excusedUploader: "The mark therefore reaches nobody in the group: enter it for another member.",
    locked: (name: string) =>
      `Moodle would skip ${name}, whose grade is locked or overridden there; enter it in Moodle.`,
    replaces: (file: string, earlier: string) => `${file} replaces the earlier mark of ${earlier}.`,
    keeps: (cell: string, file: string) => `The gradebook already holds ${cell}, which ${file} leaves as it is.`,
    unseen: (file: string) => `The roster does not show what the gradebook holds, so ${file} gives no 0.`,
    reachesGroup: (file: string) =>
      `Canvas may pass this mark on to a whole group, so it stays out of ${file} until you accept it.`,
  },
});
