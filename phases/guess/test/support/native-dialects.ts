import { braces, type Dialect, type Draw, indent, pieces, quote, type Routine } from "./dialect.ts";

const seededRand = { seed: "srand(time(NULL));", fixedSeed: "srand(7);" };
const randDraws: Record<string, Draw> = {
  remainder: { ...seededRand, below: "rand() % n" },
  scaled: { ...seededRand, below: "(int)(rand() / (RAND_MAX + 1.0) * n)" },
  buckets: { ...seededRand, below: "rand() / (RAND_MAX / n + 1)" },
};

const native = {
  ...braces,
  declare: (name: string, value: string) => `int ${name} = ${value};`,
  waitFor: (call: string) => call,
  routine: ({ name, parameters, body, returnsNumber }: Routine) => {
    const list = parameters.map((parameter) => `int ${parameter}`).join(", ") || "void";
    return `${returnsNumber ? "int" : "void"} ${name}(${list}) {\n${indent(body)}\n}`;
  },
};

function programWith(headers: string[]): Dialect["program"] {
  const includes = headers.map((header) => `#include <${header}>`);
  return (top, main) => [...includes, ...top, `int main(void) {\n${indent(main)}\n}\n`].join("\n");
}

const askYesByFgets = `bool askYes(const char *text) {
    char line[80];
    printf("%s", text);
    return fgets(line, sizeof line, stdin) && line[0] == 'y';
}`;

function stdioReader(readIntoN: string[]) {
  const body = ["int n = 0;", 'printf("%s", text);', ...readIntoN, "return n;"];
  return { helpers: `int askNumber(const char *text) {\n${indent(body)}\n}\n${askYesByFgets}` };
}

export const c: Dialect = {
  ...native,
  file: "game.c",
  pause: "sleep(2);",
  draws: {
    ...randDraws,
    random: { below: "random() % n", seed: "srandom(time(NULL));", fixedSeed: "" },
    arc4random: { below: "arc4random() % n" },
  },
  readers: {
    scanf: stdioReader(['scanf("%d", &n);', "getchar();"]),
    fgets: stdioReader(["char line[80];", "if (fgets(line, sizeof line, stdin)) n = atoi(line);"]),
    getchar: stdioReader(["for (int c = getchar(); c != '\\n' && c != EOF; c = getchar()) n = n * 10 + c - '0';"]),
    cs50: {
      helpers: `#include <cs50.h>
int askNumber(string text) { return get_int("%s", text); }
bool askYes(string text) { string line = get_string("%s", text); return line && line[0] == 'y'; }`,
    },
  },
  say: (line) => {
    const values = pieces(line).filter((_, index) => index % 2 === 1);
    return `printf(${[quote(`${line.replace(/\{.*?\}/g, "%d")}\n`), ...values].join(", ")});`;
  },
  program: programWith(["stdbool.h", "stdio.h", "stdlib.h", "time.h", "unistd.h"]),
};

function streamReader(readIntoN: string[]) {
  const body = ["int n = 0;", "std::cout << text;", ...readIntoN, "return n;"];
  const askYes = `bool askYes(const char *text) {
    std::string line;
    std::cout << text;
    return std::getline(std::cin, line) && line == "y";
}`;
  return { helpers: `int askNumber(const char *text) {\n${indent(body)}\n}\n${askYes}` };
}

const engine = {
  imports: "#include <random>\nstd::mt19937 engine;",
  below: "std::uniform_int_distribution<int>(0, n - 1)(engine)",
  fixedSeed: "",
  unsteerable: true,
};

export const cpp: Dialect = {
  ...native,
  file: "game.cpp",
  pause: "usleep(900000);",
  draws: {
    ...randDraws,
    engineFromEntropy: { ...engine, seed: "engine.seed(std::random_device{}());" },
    engineFromClock: { ...engine, seed: "engine.seed(time(nullptr));" },
  },
  readers: {
    cin: streamReader(["std::cin >> n;", "std::cin.ignore(80, '\\n');"]),
    getline: streamReader(["std::string line;", "if (std::getline(std::cin, line)) n = std::stoi(line);"]),
  },
  say: (line) => `std::cout << ${pieces(line).join(" << ")} << std::endl;`,
  program: programWith(["cstdlib", "ctime", "iostream", "string", "unistd.h"]),
};
