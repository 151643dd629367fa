import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { addFiles, folderOf, zipOf } from "../../grader/test/support/class-files.ts";
import { programs } from "./review.ts";

export const due = "2026-10-05 23:59 UTC";
/** On time, within the grace, and in the second day. */
const times = { early: "2026-10-05T09:59:00", grace: "2026-10-06T00:10:00", late: "2026-10-07T13:05:00" };
const works = ["right", "swapped", "right", "broken", "right", "right", "none"];

/** 300 students. With groups, the first 60 work in threes, and the first of each three uploads. */
export function classOf(hasGroups) {
  return Array.from({ length: 300 }, (_, at) => {
    const uploader = hasGroups && at < 60 ? at - (at % 3) : at;
    const number = `${at}`.padStart(3, "0");
    return {
      at,
      uploads: uploader === at,
      group: hasGroups && at < 60 ? `Team ${uploader / 3 + 1}` : undefined,
      last: `Sample${number}`,
      name: `Student Sample${number}`,
      user: `made-up-${number}`,
      work: uploader === 100 ? "two" : works[uploader % works.length],
      when: uploader % 11 === 5 ? "late" : uploader % 11 === 6 ? "grace" : "early",
      isExcused: at % 39 === 4,
      earlier: at % 10 === 7 ? "12.50" : "",
    };
  });
}

const filesOf = ({ work }) =>
  work === "two" ? { "draft.py": programs.swapped, "final.py": programs.right } : { "game.py": programs[work] };
const uploaders = (students) => students.filter(({ uploads, work }) => uploads && work !== "none");
const download = (students, nameOf, more = {}) => {
  const files = uploaders(students).flatMap((one) =>
    Object.entries(filesOf(one)).map(([file, text], at) => [nameOf(one, file, at), text]),
  );
  return zipOf({ ...Object.fromEntries(files), ...more });
};
const sheet = (header, rows) => `${[header, ...rows].join("\r\n")}\r\n`;
const spelt = (when, options) =>
  new Date(`${times[when]}Z`).toLocaleString(options.weekday ? "en-GB" : "en-US", { timeZone: "UTC", ...options });
const clock = (when) => spelt(when, { timeStyle: "short" });
const plainRoster = (students) =>
  sheet(
    "username,name,email",
    students.map(({ user, name }) => `${user},${name},${user}@example.org`),
  );
const fromGradebook = (rows, students) =>
  students.map(({ name }) => rows.find((row) => row.name === name || row.id === name).score);

/**
 * For each LMS: its download and sheet, and `cellsAfter`, which gives each student's cell once the file is imported.
 * `hasCells` means that hilo sees what the gradebook holds.
 */
export const lmses = {
  Canvas: {
    hasGroups: true,
    hasCells: true,
    flags: ["--roster", "export.csv", "--column", "Game (4821)"],
    file: "canvas.csv",
    make: (cwd, students) =>
      addFiles(cwd, {
        "download.zip": download(students, ({ group, last, when, at }, file, count) => {
          const name = (group ?? `${last}student`).toLowerCase().replace(" ", "");
          return `${name}_${when === "late" ? "LATE_" : ""}${1000 + at}_${90_000 + at * 2 + count}_${file}`;
        }),
        "export.csv": sheet("Student,ID,SIS User ID,SIS Login ID,Section,Game (4821)", [
          "    Points Possible,,,,,40.00",
          ...students.map(
            (one) => `"${one.last}, Student",${1000 + one.at},,${one.user},A,${one.isExcused ? "EX" : one.earlier}`,
          ),
        ]),
      }),
    // Canvas takes every row as a change, and passes it on to the members of the group who are not excused.
    cellsAfter(rows, students) {
      const cells = students.map(({ isExcused, earlier }) => (isExcused ? "EX" : earlier));
      for (const row of rows.slice(1)) {
        const { at, group } = students[row.ID - 1000];
        const reached = students.filter((one) => one.at === at || (group && one.group === group && !one.isExcused));
        for (const one of reached) cells[one.at] = row["Game (4821)"];
      }
      return cells;
    },
  },
  Moodle: {
    hasGroups: true,
    hasCells: true,
    flags: ["--worksheet", "Grades.csv"],
    file: "moodle.csv",
    // Each team's number is that of a participant who is not in it.
    make: (cwd, students) =>
      addFiles(cwd, {
        "download.zip": download(
          students,
          ({ group, last, at }, file) => `${group ?? `Solo ${last}`}_${300 - at}_assignsubmission_file/${file}`,
        ),
        "Grades.csv": sheet(
          '\uFEFFIdentifier,"Full name",Status,Group,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Feedback comments"',
          students.map(({ at, name, group, last, isExcused, earlier, when }) => {
            const day = spelt(when, { weekday: "long", day: "numeric", month: "long", year: "numeric" });
            const cells = `${isExcused ? "" : earlier},40.00,${isExcused ? "No" : "Yes"},"${day}, ${clock(when)}"`;
            return `"Participant ${at + 1}","${name}",Submitted,"${group ?? `Solo ${last}`}",${cells},"- see ""me"""`;
          }),
        ),
      }),
    cellsAfter: (rows) => rows.map((row) => (row["Grade can be changed"] === "No" ? row.Grade || "EX" : row.Grade)),
  },
  Brightspace: {
    hasCells: true,
    flags: ["--roster", "export.csv"],
    file: "brightspace.csv",
    make: (cwd, students) =>
      addFiles(cwd, {
        "download.zip": download(
          students,
          ({ at, name, when }, file) =>
            `${5000 + at}-880 - ${name} - ${spelt(when, { dateStyle: "medium" })} ${clock(when).replace(":", "")}/${file}`,
          { "index.html": "" },
        ),
        "export.csv": sheet(
          "OrgDefinedId,Username,Last Name,First Name,Game Points Grade <Numeric MaxPoints:40>,End-of-Line Indicator",
          students.map(
            (one) => `#00${7000 + one.at},#${one.user},${one.last},Student,${one.isExcused ? "Exempt" : one.earlier},#`,
          ),
        ),
      }),
    cellsAfter: (rows, students) =>
      students.map(
        ({ at, isExcused, earlier }) =>
          rows.find((row) => row.OrgDefinedId === `#00${7000 + at}`)?.["Game Points Grade"] ??
          (isExcused ? "EX" : earlier),
      ),
  },
  Blackboard: {
    flags: ["--roster", "class.csv"],
    file: "gradebook.csv",
    make: (cwd, students) =>
      addFiles(cwd, {
        "download.zip": download(
          students,
          ({ user, when }, file) => `Game_${user}_attempt_${times[when].replace(/[T:]/g, "-")}_${file}`,
        ),
        "class.csv": plainRoster(students),
      }),
    cellsAfter: fromGradebook,
  },
  Gradescope: {
    hasGroups: true,
    namesMembers: true,
    flags: ["--roster", "class.csv"],
    file: "gradebook.csv",
    make(cwd, students) {
      const metadata = uploaders(students).map(({ at, group, when }) => {
        const members = students.filter((one) => one.at === at || (group && one.group === group));
        const submitters = members.map(({ name, user }) => `  - :name: ${name}\n    :email: ${user}@example.org\n`);
        return `submission_${at}:\n  :submitters:\n${submitters.join("")}  :created_at: ${times[when]} Z\n`;
      });
      addFiles(cwd, {
        "download.zip": download(students, ({ at }, file) => `submission_${at}/${file}`, {
          "submission_metadata.yml": metadata.join(""),
        }),
        "class.csv": plainRoster(students),
      });
    },
    cellsAfter: fromGradebook,
  },
  "GitHub Classroom": {
    hasGroups: true,
    path: "game-submissions",
    flags: ["--roster", "classroom_roster.csv"],
    file: "gradebook.csv",
    make(cwd, students) {
      const made = new Map();
      for (const one of uploaders(students)) {
        const key = `${one.work} ${one.when}`;
        if (!made.has(key)) made.set(key, commit(folderOf(filesOf(one)), `${times[one.when]}Z`));
        const name = `game-${one.group?.toLowerCase().replace(" ", "-") ?? one.user}`;
        cpSync(made.get(key), join(cwd, "game-submissions", name), { recursive: true });
      }
      const rows = students.map(({ name, user, at, group = "" }) => `"${name}","${user}","${at}","","${group}"`);
      addFiles(cwd, { "classroom_roster.csv": sheet("identifier,github_username,github_id,name,group_name", rows) });
    },
    cellsAfter: fromGradebook,
  },
};

/** Commits all that is in a folder, which becomes a repository if it is none. */
export function commit(folder, time) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_COMMITTER_DATE: time };
  const settings = ["-c", "user.name=Sample", "-c", "user.email=sample@example.org", "-c", "maintenance.auto=false"];
  for (const args of [
    ["init", "--template="],
    ["add", "."],
    ["commit", "-m", "Work"],
  ]) {
    execFileSync("git", [...settings, ...args], { cwd: folder, env, stdio: "ignore" });
  }
  return folder;
}
