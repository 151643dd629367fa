import { extname } from "pathe";

/** Languages that a game may be written in and that hilo does not run. Those that also serve as a project's scripts come last. */
const otherLanguages: Readonly<Record<string, string>> = {
  "compiled Java": ".jar .class",
  "C#": ".cs .csx",
  Rust: ".rs",
  Go: ".go",
  Kotlin: ".kt",
  Swift: ".swift",
  Ruby: ".rb",
  PHP: ".php",
  Lua: ".lua",
  Perl: ".pl",
  R: ".r .rmd",
  "MATLAB or Objective-C": ".m .mlx",
  Julia: ".jl",
  Dart: ".dart",
  Scala: ".scala",
  Groovy: ".groovy",
  Haskell: ".hs",
  OCaml: ".ml",
  "F#": ".fs .fsx",
  Elixir: ".ex .exs",
  Erlang: ".erl",
  Lisp: ".lisp .clj .scm .rkt",
  Pascal: ".pas .pp .dpr",
  Basic: ".bas .vb .vbs",
  Fortran: ".f .f90 .f95",
  COBOL: ".cob .cbl",
  Ada: ".adb",
  Zig: ".zig",
  Nim: ".nim",
  Assembly: ".asm .s",
  Arduino: ".ino",
  Processing: ".pde",
  Scratch: ".sb2 .sb3",
  JSX: ".jsx .tsx",
  HTML: ".html .htm",
  PowerShell: ".ps1",
  Batch: ".bat .cmd",
  Shell: ".sh .bash .zsh",
};

/** The likeliest program among these paths that is in such a language. */
export function inOtherLanguage(paths: readonly string[]): { path: string; language: string } | undefined {
  const extensions = paths.map((path) => extname(path.replace(/\.txt$/i, "")).toLowerCase());
  for (const [language, own] of Object.entries(otherLanguages)) {
    const path = paths[extensions.findIndex((extension) => own.split(" ").includes(extension))];
    if (path) return { path, language };
  }
  return undefined;
}
