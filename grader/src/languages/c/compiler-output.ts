export const errorInOwnCode = /^(?!\/|hilo-).+:\d+:\d+: error: /m;

/** C++ lists every overload that it tried, which buries the one line that matters. */
const aboutOverloads = /^(?:In file included from \/|\/|.*: note: (?:candidate| {2})|\S+ +required from here)/;

/** Leaves the compiler's words about the student's own files as they are, and drops those about ours. */
export function tidy(output: string): string {
  const blamesOwnCode = errorInOwnCode.test(output);
  return output
    .replace(/^(In file included| +) from (hilo-unit-|.*first\.h:|<command-line>).*\n/gm, "")
    .replace(/^\S*ld: \S+\.o: /gm, "")
    .replace(/hilo-unit-\d+\.c(pp)?:\(\S+\): /g, "")
    .replace(/^ +• there (are \d+ candidates|is 1 candidate).*\n( .*\n?)*/gm, "")
    .replace(/^(\.\/)+/gm, "")
    .split(/\n(?=\S+:\d+:|In file included|\S+: In )/)
    .filter((remark) => !(blamesOwnCode && aboutOverloads.test(remark)))
    .join("\n")
    .trim();
}

/** Real libraries and other systems' headers that have no stand-in. Any other missing header is a slip. */
const libraryHeader =
  /fatal error: '?((?:n?curses|graphics|winbgim|raylib|mmsystem|direct|winuser|wincon|winsock2?|shellapi|bcrypt|wincrypt|crtdbg|sodium)\.h|(?:boost|fmt|SDL\d?|SFML|GL|gtk|readline|openssl|bsd|mach|nlohmann|termcolor|ncursesw?)\/[\w./]+)(?:: No such|' file not found)/i;

export function missingLibraryIn(output: string): string | undefined {
  return libraryHeader.exec(output)?.[1];
}

export function ownWarnings(output: string): string {
  const own = tidy(output.replace(/^hilo-callers:[\s\S]*/m, ""));
  return /\bwarning:/.test(own) ? own : "";
}
