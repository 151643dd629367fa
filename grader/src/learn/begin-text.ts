import { phrases } from "../core/text/phrases.ts";

const carryOn = (command: string): string =>
  `Nothing was changed. To go to that phase with your own program, run: ${command}`;

export const say = phrases("begin", {
  created: (file: string, phase: number, language: string) =>
    `${file} is ready for phase ${phase}, in ${language}. Open it in your editor.`,
  createdEmpty: (file: string, phase: number, language: string) =>
    `Phase ${phase} has no starter in ${language}, so ${file} begins as an empty program. Open it in your editor.`,
  saved: (folder: string) => `Your earlier work is kept in ${folder}`,
  carryingOn: (file: string, phase: number) => `Carrying on with ${file}, at phase ${phase}.`,
  thenLearn: (command: string) => `For the lesson and your feedback, run: ${command}`,
  strangeFolder: (folder: string) =>
    `${folder} already holds other things, so hilo leaves it alone. Make an empty folder and begin there.`,
  languageLacks: (phase: number, language: string, others: string, command: string) =>
    `Phase ${phase} has no starter in ${language}, only in ${others}.\n${carryOn(command)}`,
  handoutLacks: (phase: number, command: string) =>
    `This handout has no starter for phase ${phase}, as it would give away the phases before.\n${carryOn(command)}`,
  courseLacks: (phase: number, command: string) =>
    `Phase ${phase} has no starter: it builds on your program from the phase before.\n${carryOn(command)}`,
  whichLanguage: "Which language do you want to learn in?",
  firstStarterOnly: "fewer examples in the lessons",
  cannotRunHere: "cannot run on this computer yet",
  howToInstall: (launcher: string) => `To see what to install, run: ${launcher} checkup`,
  typeNumber: (last: number) => `Type a number from 1 to ${last}, then press Enter: `,
  needsLanguage: (command: string, choices: string) =>
    `Choose a language first: ${command} (the choices are ${choices}).`,
  otherLanguage: (now: string, command: string) =>
    `You are working in ${now}. To begin again in another language, run: ${command}`,
  confirmReset: (file: string) => `Go back to phase 1? A dated copy of ${file} will be kept. (y/N) `,
  resetNeedsYes: (launcher: string) => `Nothing was changed. To start over, run: ${launcher} reset --yes`,
  unchanged: "Nothing was changed.",
});
