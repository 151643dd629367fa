import type { Samples } from "../../core/program/language.ts";

export const javaScriptSamples: Samples = {
  empty: "function main() {}\nmain();\n",
  doubler: 'process.stdin.once("data", (line) => { console.log(2 * Number(line)); process.exit(); });\n',
  starter: (comment) => `// ${comment}\n`,
  solution: `import { createInterface } from "node:readline/promises";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
const number = Number(await terminal.question("Your number: "));
const bonus = Math.floor(Math.random() * 10) + 1;
console.log(\`With a bonus of \${bonus}, that makes \${number + bonus}.\`);
terminal.close();
`,
};

export const typeScriptSamples: Samples = { ...javaScriptSamples, empty: "function main(): void {}\nmain();\n" };
