import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { filesUnder } from "../src/publish/handout/runtime-files.ts";

const source = join(import.meta.dirname, "../src");

/** Fails on any import of Node's, however deep, a library's included. */
async function forBrowser(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: source },
    bundle: true,
    platform: "browser",
    external: ["./native.ts"],
    globalName: "hilo",
    write: false,
    logLevel: "silent",
  });
  return runInNewContext(`${outputFiles[0].text}; hilo`, { TextDecoder, TextEncoder, setTimeout });
}

test("every module of core/ bundles for a browser, and loads without Node's globals", async () => {
  const modules = filesUnder(join(source, "core"));
  const bundle = await forBrowser(
    modules.map((path, at) => `export * as m${at} from ${JSON.stringify(path)};`).join(""),
  );
  expect(Object.keys(bundle)).toHaveLength(modules.length);
});

test("what needs Node does not", async () => {
  await expect(forBrowser('export * from "./runtime/native/index.ts";')).rejects.toThrow(/node:/);
});

test("the core marks a program from another runtime, with the languages' own explanations", async () => {
  const { withProgram, mark, languages, fail } = await forBrowser(
    ["core/program/open", "core/course/mark", "core/api", "languages/index"]
      .map((name) => `export * from "./${name}.ts";`)
      .join(""),
  );
  const session = { turns: [{ output: "" }], ending: { kind: "crashed", reason: "error" }, errorOutput: "EOFError" };
  const runtime = { build: async () => ({ play: async () => session, close: async () => {} }) };
  const run = async ({ program }) => fail("It crashed.", { evidence: { session: await program.play() } });
  const phases = [{ id: "one", title: "One", checks: [{ id: "one.runs", title: "Runs", points: 1, run }] }];
  const options = { runtime, course: { phases }, phases, points: {}, seed: 1, locale: "ar", language: languages.py };
  const [{ checks }] = await withProgram({}, {}, options, (program) => mark(program, { files: [] }, options));
  expect(checks[0]).toMatchObject({ status: "fail", explanation: "طلب البرنامج سطرًا بعد انتهاء الإدخال." });
});
