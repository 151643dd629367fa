export interface Dialect {
  name: "C" | "C++";
  extension: string;
  variable: "CC" | "CXX";
  commands: readonly [string, ...string[]];
  standard: string;
  /** Included before the program, which takes them for granted. */
  headers?: readonly string[];
  /** As `NAME=VALUE`, for a compiler from before C23. */
  macros?: readonly string[];
}

export const cDialect: Dialect = {
  name: "C",
  extension: ".c",
  variable: "CC",
  commands: ["gcc", "clang", "cc"],
  standard: "gnu17",
};
export const cppDialect: Dialect = {
  name: "C++",
  extension: ".cpp",
  variable: "CXX",
  commands: ["g++", "clang++", "c++"],
  standard: "gnu++20",
};

/** Make the same program mean the same thing under every compiler. */
export function flagsFor({ name, standard, macros = [] }: Dialect, isClang: boolean, major: number): string[] {
  const isC = name === "C";
  const onceWarnings = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
  ];
  const flags: [applies: boolean, ...flags: string[]][] = [
    [
      true,
      `-std=${standard}`,
      "-O0",
      "-fsigned-char",
      "-U_FORTIFY_SOURCE",
      "-Wno-error=return-type",
      "-Wno-error=format-security",
    ],
    [major < (isClang ? 19 : 13), ...macros.map((macro) => `-D${macro}`)],
    [major >= (isClang ? 8 : 12), "-ftrivial-auto-var-init=pattern"],
    [isC, "-fcommon", ...onceWarnings.map((warning) => `-Wno-error=${warning}`)],
    [isC && (isClang ? major >= 19 : major >= 14), "-Wno-error=return-mismatch"],
    // Before C++20, which is what most students build with, u8"…" could be printed.
    [!isC, "-fno-char8_t"],
    // Falling off the end of a function that returns a value is a trap in newer C++ compilers.
    [!isC && isClang, "-fno-strict-return", "-Wno-error=c++11-narrowing", "-Wno-error=register"],
    [!isC && !isClang && major >= 13, "-fno-unreachable-traps"],
  ];
  return flags.flatMap(([applies, ...rest]) => (applies ? rest : []));
}
