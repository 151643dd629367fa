import { phrases } from "../text/phrases.ts";

export const say = phrases("machine", {
  endedByMachine: (what: string, reason: string) =>
    `This machine stopped ${what} (${reason}), so there is no mark yet. Grade it again.`,
  programEndedByMachine: (reason: string) =>
    `This machine stopped the program (${reason}), so there is no mark yet. Grade it again.`,
  tooBusy: "This machine was too busy to run the program, so there is no mark yet. Grade it again.",
  tooLittleMemory: (roomMb: number, capMb: number) =>
    `This machine ran out of its ${roomMb} MB of memory, which is less than the ${capMb} MB that a program may use, so there is no mark yet: give it more, or lower memoryMb in hilo.config.json.`,
  diskFull: (place: string) => `The disk is full${place}, so hilo could not go on: make room and try again.`,
  overloaded: (code: string) =>
    `This machine ran out of memory or of open files (${code}): try again with a lower --jobs.`,
  mayNotRead: (path: string) => `You may not read ${path}: have its owner open it with chmod -R a+rX.`,
  mayNotWrite: (path: string) => `You may not write to ${path}: choose another place, or change its rights with chmod.`,
  mayNotOpen: (path: string) => `You may not open ${path}: change its rights, or its folder's, with chmod.`,
  outputLost: (code: string) =>
    `hilo could not write its output (${code}), so that is incomplete: make room on the disk, or send it elsewhere.`,
  cannotStart: (detail: string) => `The program could not be started on this machine, so there is no mark. ${detail}`,
});
