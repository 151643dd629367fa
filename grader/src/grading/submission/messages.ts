import { phrases } from "../../core/text/phrases.ts";

export const say = phrases("submission", {
  noSuchPath: (path: string) => `There is no file or folder at ${path}.`,
  tooManyFiles: (path: string, most: number) =>
    `${path} holds more than ${most} files or folders, which is too many for one submission.`,
  tooDeep: (path: string, most: number) =>
    `${path} has folders more than ${most} deep, which is too deep for one submission.`,
  tooMuch: (path: string, megabytes: number) =>
    `${path} holds more than ${megabytes} MB, which is too much for one submission.`,
  noProgram: (file: string) => `No program was found. Hand in a file such as ${file}.c, .cpp, .ts, .js, .py or .java.`,
  document: (path: string) =>
    `${path} is a Word file, a PDF or another formatted document, not a program. Paste the code into a code editor and save it as plain text.`,
  utf16: (path: string) =>
    `${path} is saved as UTF-16 ("Unicode" in Notepad), which compilers cannot read. Save it again as UTF-8.`,
  notText: (path: string) => `${path} is not a text file. Hand in the source code, not the built program.`,
  tooLarge: (path: string, kilobytes: number) =>
    `${path} is larger than ${kilobytes} KB, which is more than hilo reads, so there is no mark yet. Take out what the program does not need.`,
  unknownLanguage: (path: string, language: string, known: string) =>
    `${path} is written in ${language}, which hilo cannot run, so there is no mark yet. It marks ${known}.`,
  damagedNotebook: (path: string) =>
    `${path} cannot be read as a Jupyter notebook, so there is no mark yet. Save it again from Jupyter, or export it as a .py file.`,
  ambiguous: (paths: string) =>
    `More than one file could be the program: ${paths}. Grade one of them by name, or remove the others.`,
  noSuchChoice: (path: string) => `The file chosen for grading, ${path}, is not a program in this submission.`,
});
