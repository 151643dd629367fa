import { braces, indent, pieces } from "../../guess/test/support/dialect.ts";
import type { Syntax } from "./syntax.ts";

const truths = /^won/;

export const javaSyntax: Syntax = {
  ...braces,
  header: "",
  pause: "try { Thread.sleep(900); } catch (InterruptedException never) {}",
  declare: (name, value) => `int ${name} = ${value};`,
  say: (line) => `System.out.println(${pieces(line).join(" + ")});`,
  waitFor: (call) => call,
  routine: ({ name, parameters, body, returnsNumber }) => {
    const list = parameters.map((parameter) => `int ${parameter}`).join(", ");
    return `static ${returnsNumber ? "int" : "void"} ${name}(${list}) {\n${indent(body)}\n}`;
  },
  record: (fields) =>
    `static class my { ${fields.map((field) => `static ${truths.test(field) ? "boolean" : "int"} ${field};`).join(" ")} }`,
  functions: {
    below: "(int) (Math.random() * a)",
    quotient: "a / b",
    gapOf: "Math.abs(a - b)",
    secondsNow: "(int) (System.currentTimeMillis() / 1000 % 1000000000)",
  },
  choose: (condition, yes, no) => `(${condition} ? ${yes} : ${no})`,
  operators: (code) => code.replace("my.won = 0", "my.won = false"),
  askYes: (question) => `askYes("${question}")`,
  // It skips the end of a line that an earlier read may have left.
  askHelper: `static boolean askYes(String question) {
    System.out.print(question);
    String line = "";
    while (line.isBlank() && keyboard.hasNextLine()) line = keyboard.nextLine();
    return line.startsWith("y");
}`,
  exit: "System.exit(0)",
  assemble: (top, body) =>
    body.replace(/^class .*\n/m, (opening) => `${opening}${top.map((code) => `${indent([code])}\n`).join("")}`),
};
