import { phrases } from "@hilo/grader/phrases";

export const usage = phrases("refereeUsage", {
  badValue: (name: string, value: string) => `"${value}" is not a value that --${name} takes; play --help lists them.`,
  secretOutside: (secret: number, first: number, last: number) =>
    `The secret ${secret} is not in this game's range, ${first} to ${last}.`,
  cannotSteer: (secret: number) =>
    `This program's secret cannot be set to ${secret}: it is fixed, or comes from a generator or range that hilo cannot steer. Play without --secret.`,
});
