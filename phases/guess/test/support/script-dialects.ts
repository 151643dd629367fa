import { braces, type Dialect, indent, pieces } from "./dialect.ts";

export const commonJs = nodeDialect("game.js", (name, from) => `const ${name} = require("${from}");`);
export const esModule = nodeDialect("game.mjs", (name, from) => `import ${name} from "${from}";`);
export const typeScript = nodeDialect("game.ts", (name, from) => `import ${name} from "${from}";`);

function nodeDialect(file: string, load: (name: string, from: string) => string): Dialect {
  const typed = (name: string, type: string) => (file.endsWith(".ts") ? `${name}: ${type}` : name);
  const text = typed("text", "string");
  const open = "const rl = readline.createInterface({ input: process.stdin, output: process.stdout });";
  const helpers = (...definesAsk: string[]) =>
    [
      ...definesAsk,
      `const askNumber = async (${text}) => Number(await ask(text));`,
      `const askYes = async (${text}) => (await ask(text)) === "y";`,
    ].join("\n");
  const byCallback = (body: string) => `const ask = (${text}) => new Promise((resolve) => { ${body} });`;

  return {
    ...braces,
    file,
    pause: "await new Promise((resolve) => setTimeout(resolve, 2000));",
    draws: {
      floor: { below: "Math.floor(Math.random() * n)" },
      ceil: { below: "Math.ceil(Math.random() * n) - 1" },
      round: { below: "Math.round(Math.random() * (n - 1))" },
      randomInt: { imports: load("crypto", "node:crypto"), below: "crypto.randomInt(n)" },
    },
    readers: {
      promises: {
        helpers: helpers(
          load("readline", "node:readline/promises"),
          open,
          `const ask = (${text}) => rl.question(text);`,
        ),
        close: "rl.close();",
      },
      callback: {
        helpers: helpers(load("readline", "readline"), open, byCallback("rl.question(text, resolve);")),
        close: "rl.close();",
      },
      interfacePerQuestion: {
        helpers: helpers(
          load("readline", "readline"),
          byCallback(`${open} rl.question(text, (line) => { rl.close(); resolve(line); });`),
        ),
      },
      dataEvent: {
        helpers: helpers(
          byCallback('process.stdout.write(text); process.stdin.once("data", (data) => resolve(String(data).trim()));'),
        ),
        close: "process.exit(0);",
      },
      promptSync: { helpers: helpers(load("promptSync", "prompt-sync"), "const ask = promptSync();") },
      readlineSync: {
        helpers: helpers(load("keys", "readline-sync"), `const ask = (${text}) => keys.question(text);`),
      },
    },
    declare: (name, value) => `let ${name} = ${value};`,
    say: (line) => `console.log(${pieces(line).join(" + ")});`,
    waitFor: (call) => `await ${call}`,
    routine: ({ name, parameters, body, waits }) => {
      const list = parameters.map((parameter) => typed(parameter, parameter === "won" ? "boolean" : "number"));
      return `${waits ? "async " : ""}function ${name}(${list.join(", ")}) {\n${indent(body)}\n}`;
    },
    program: (top, main) => {
      const entry = file.endsWith(".mjs") ? main : [`async function main() {\n${indent(main)}\n}`, "main();"];
      return `${[...top, ...entry].join("\n")}\n`;
    },
  };
}

const seedable = { imports: "import random", fixedSeed: "random.seed(7)" };

function pythonReader(definesAsk: string) {
  const askNumber = "def askNumber(text):\n    return int(ask(text))";
  const askYes = 'def askYes(text):\n    return ask(text) == "y"';
  return { helpers: [definesAsk, askNumber, askYes].join("\n") };
}

export const python: Dialect = {
  file: "game.py",
  yes: "True",
  no: "False",
  and: "and",
  pause: "time.sleep(2)",
  draws: {
    randint: { ...seedable, below: "random.randint(0, n - 1)" },
    randrange: { ...seedable, below: "random.randrange(n)" },
    choice: { ...seedable, below: "random.choice(range(n))" },
    scaled: { ...seedable, below: "int(random.random() * n)" },
    secrets: { imports: "import secrets", below: "secrets.randbelow(n)" },
  },
  readers: {
    input: pythonReader("ask = input"),
    readline: pythonReader(
      'import sys\ndef ask(text):\n    print(text, end="", flush=True)\n    return sys.stdin.readline().strip()',
    ),
    cs50: pythonReader("from cs50 import get_string as ask"),
  },
  not: (value) => `not ${value}`,
  statement: (code) => code,
  declare: (name, value) => `${name} = ${value}`,
  say: (line) => `print(${pieces(line).join(", ")}, sep="")`,
  waitFor: (call) => call,
  when: (condition, body) => `if ${condition}:\n${indent(body)}`,
  repeat: (condition, body) => `while ${condition}:\n${indent(body)}`,
  routine: ({ name, parameters, body }) => `def ${name}(${parameters.join(", ")}):\n${indent(body)}`,
  program: (top, main) => ["import time", ...top, `if __name__ == "__main__":\n${indent(main)}\n`].join("\n"),
};
