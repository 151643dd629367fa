import type { Dialect } from "../../guess/test/support/dialect.ts";
import { c, cpp } from "../../guess/test/support/native-dialects.ts";
import { commonJs, python, typeScript } from "../../guess/test/support/script-dialects.ts";
import { javaSyntax } from "./java-syntax.ts";
import type { Original } from "./originals.ts";

/** What an edit needs of a language, beyond the statements of its dialect. */
export interface Syntax extends Omit<Dialect, "file" | "draws" | "readers" | "program"> {
  /** The lines that must stand above added code. */
  header: string;
  /** Defines `my`, with a number for each field. */
  record(fields: string[]): string;
  /** The expressions of the functions that edits may call. */
  functions: Record<"below" | "quotient" | "gapOf" | "secondsNow", string>;
  choose(condition: string, yes: string, no: string): string;
  /** Turns an expression with C's operators into this language's. */
  operators(code: string): string;
  /** An expression that asks, reads a line, and tells whether that starts with a y. */
  askYes(question: string): string;
  /** Defines what `askYes` calls. */
  askHelper: string;
  exit: string;
  /** Puts definitions where the language wants them, if that is not above the program. */
  assemble?(top: string[], body: string): string;
}

const curly = {
  choose: (condition: string, yes: string, no: string) => `(${condition} ? ${yes} : ${no})`,
  operators: (code: string) => code,
};

function native(dialect: Dialect, source: string, header: string, askBody: string): Syntax {
  return {
    ...dialect,
    ...curly,
    header: `${header}${["stdio", "stdlib", "time", "unistd"].map((name) => `#include <${name}.h>`).join("\n")}`,
    record: (fields) => `struct { int ${fields.join(", ")}; } my;`,
    functions: {
      below: source.includes("srandom") ? "random() % a" : "rand() % a",
      quotient: "a / b",
      gapOf: "abs(a - b)",
      secondsNow: "time(NULL) % 1000000000",
    },
    askYes: (question) => `askYes("${question}")`,
    askHelper: `int askYes(const char *question) {\n    ${askBody}\n}`,
    exit: "exit(0)",
  };
}

// Both skip the newline that an earlier read may have left, and leave none themselves.
const askInC = `char line[80] = "";
    printf("%s", question);
    if (scanf(" %79[^\\n]", line) == 1) getchar();
    return line[0] == 'y';`;
const askInCpp = `std::string line;
    std::cout << question;
    return std::getline(std::cin >> std::ws, line) && line[0] == 'y';`;

function node(dialect: Dialect, source: string): Syntax {
  const ask = source.includes("prompt-sync") ? "prompt" : "await rl.question";
  return {
    ...dialect,
    ...curly,
    header: "",
    pause: source.includes("await") ? dialect.pause : "for (const end = Date.now() + 20; Date.now() < end; );",
    record: (fields) => `const my = { ${fields.map((field) => `${field}: 0`).join(", ")} };`,
    functions: {
      below: "Math.floor(Math.random() * a)",
      quotient: "Math.floor(a / b)",
      gapOf: "Math.abs(a - b)",
      secondsNow: "Math.floor(Date.now() / 1000)",
    },
    askYes: (question) => `/^y/.test(${ask}("${question}"))`,
    askHelper: "",
    exit: "process.exit(0)",
  };
}

const pythonSyntax: Syntax = {
  ...python,
  header: "import random\nimport time",
  record: (fields) => `class my:\n    ${fields.join(" = ")} = 0`,
  functions: { below: "random.randrange(a)", quotient: "a // b", gapOf: "abs(a - b)", secondsNow: "int(time.time())" },
  choose: (condition, yes, no) => `(${yes} if ${condition} else ${no})`,
  operators: (code) => code.replaceAll("&&", "and").replaceAll("||", "or").replaceAll("!(", "not ("),
  askYes: (question) => `input("${question}").startswith("y")`,
  askHelper: "",
  exit: "raise SystemExit",
};

export function syntaxOf({ file, source }: Original): Syntax {
  if (file.endsWith(".c")) return native(c, source, "", askInC);
  if (file.endsWith(".cpp")) return native(cpp, source, "#include <iostream>\n#include <string>\n", askInCpp);
  if (file.endsWith(".py")) return pythonSyntax;
  if (file.endsWith(".java")) return javaSyntax;
  return node(file.endsWith(".ts") ? typeScript : commonJs, source);
}
