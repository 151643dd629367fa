import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { hilo, root } from "./hilo.ts";

/** An empty folder to be a student in, which goes when the test ends. */
export function newStudent() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "hilo student ")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return {
    home,
    run: (line, options = {}) => hilo(Array.isArray(line) ? line : line.split(" "), { cwd: home, ...options }),
    read: (path) => readFileSync(join(home, path), "utf8"),
    write(path, text) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), text);
    },
  };
}

export const shipped = (path) => readFileSync(join(root, path), "utf8");
