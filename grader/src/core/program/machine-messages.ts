import { phrases } from "../text/phrases.ts";

export const say = phrases("machine", {
  endedByMachine: (what: string, reason: string) =>
    `This machine stopped ${what} (${reason}), so there is no mark yet. Grade it again.`,
  programEndedByMachine: (reason: string) =>
    `This machine stopped the program (${reason}), so there is no mark yet. Grade it again.`,
  tooBusy: "This machine was too busy to run the program, so there is no mark yet. Grade it again.",
  cannotStart: (detail: string) => `The program could not be started on this machine, so there is no mark. ${detail}`,
});
