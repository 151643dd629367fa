// Lessons and handouts name hilo's commands. The command line cannot offer one that is missing here.

export const studentCommandNames = [
  "learn",
  "hint",
  "compare",
  "progress",
  "play",
  "start",
  "reset",
  "record",
  "submit",
  "checkup",
] as const;

export const commandNames = [
  ...studentCommandNames,
  "grade",
  "review",
  "merge",
  "handout",
  "site",
  "author",
  "gradescope",
] as const;

export type CommandName = (typeof commandNames)[number];
