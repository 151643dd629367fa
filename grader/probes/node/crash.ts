import fs from "node:fs";
import { SourceMap } from "node:module";

/** The error and the student's own lines of its stack. `compiled` maps each source to the JavaScript that ran. */
export function describeCrash(error: unknown, compiled: ReadonlyMap<string, string>): { name: string; text: string } {
  const { name = "Error", message = String(error), code, stack = "" } = Object(error) as NodeJS.ErrnoException;
  const frames = [...String(stack).matchAll(/^\s+at (?:.*? \()?(?:async )?(\/.*):(\d+):(\d+)\)?$/gm)]
    .filter(([, path = ""]) => compiled.has(path))
    .slice(0, 5)
    .map(
      ([, path = "", line, column]) =>
        `    at ${path}:${sourceLine(compiled.get(path), Number(line), Number(column))}\n`,
    );
  return {
    name: String(name).replace(/\W/g, "") || "Error",
    text: `${name}${code ? ` [${code}]` : ""}: ${message}\n${frames.join("")}`,
  };
}

function sourceLine(compiled: string | undefined, line: number, column: number): number {
  if (!fs.existsSync(`${compiled}.map`)) return line;
  const map = new SourceMap(JSON.parse(fs.readFileSync(`${compiled}.map`, "utf8")));
  const entry = map.findEntry(line - 1, column - 1);
  return "originalLine" in entry ? entry.originalLine + 1 : line;
}
