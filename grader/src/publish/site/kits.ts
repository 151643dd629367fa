import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { execa } from "execa";
import { zipSync } from "fflate";
import { UserError } from "../../core/errors.ts";
import type { KitRecipe } from "../../runtime/browser/toolchain.ts";
import { cachedBuild } from "../../runtime/native/cached-build.ts";
import { scratchFolder } from "../../runtime/native/scratch.ts";
import type { HandoutFile } from "../handout/runtime-files.ts";

/** Free hosts refuse a file of over 25 MB. Small pieces also let a broken download carry on where it stopped. */
const PIECE_BYTES = 8_000_000;

/** A kit's pieces and licences. Its packages are fetched with npm the first time, and it is then kept in the cache. */
export async function packedKit(
  recipe: KitRecipe,
  tell: (news: string) => void,
): Promise<{ pieces: HandoutFile[]; licences: string }> {
  const { id, packages, entry, files, version } = recipe;
  const folder = await cachedBuild("site-kit", [packages, entry, files.source], async (draft) => {
    tell(`Fetching ${version} with npm. This is done once.`);
    const scratch = scratchFolder();
    try {
      await install(packages, scratch.path);
      writeFileSync(join(draft, "kit"), await pack(recipe, scratch.path));
      writeFileSync(join(draft, "licences"), licencesOf(packages, scratch.path));
    } finally {
      scratch.remove();
    }
  });
  const bytes = readFileSync(join(folder, "kit"));
  const name = `kits/${id}-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}`;
  const pieces = Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, at) => ({
    path: `${name}-${at + 1}.bin`,
    bytes: bytes.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES),
  }));
  return { pieces, licences: readFileSync(join(folder, "licences"), "utf8") };
}

async function install(packages: KitRecipe["packages"], folder: string): Promise<void> {
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies: packages }));
  const flags = [
    "--prefix",
    folder,
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--no-package-lock",
    "--loglevel=error",
  ];
  const { failed, stderr, shortMessage } = await execa("npm", ["install", ...flags], { cwd: folder, reject: false });
  if (!failed) return;
  const reason = stderr?.trim().split("\n").slice(0, 3).join("\n") || shortMessage;
  throw new UserError(
    `npm could not fetch ${Object.keys(packages).join(", ")}. Check the network, and try again.\n${reason}`,
  );
}

async function pack({ entry, files }: KitRecipe, folder: string): Promise<Uint8Array> {
  const { outputFiles } = await build({
    absWorkingDir: folder,
    stdin: { contents: entry, resolveDir: folder },
    bundle: true,
    write: false,
    format: "iife",
    globalName: "tool",
    minifyWhitespace: true,
    external: ["node:*", "ws"],
    define: { "import.meta.url": "kitUrl" },
    logLevel: "silent",
  });
  const modules = join(folder, "node_modules");
  const paths = readdirSync(modules, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll(sep, "/"));
  const wanted = paths.filter((path) => files.test(path)).sort();
  const contents = Object.fromEntries(wanted.map((path) => [path, readFileSync(join(modules, path))]));
  // A browser undoes gzip by itself, and many times faster than a script would undo the zip's own compression.
  return gzipSync(
    zipSync(
      { "entry.js": outputFiles[0]?.contents ?? new Uint8Array(), ...contents },
      { level: 0, mtime: "2000-01-01" },
    ),
  );
}

function licencesOf(packages: KitRecipe["packages"], folder: string): string {
  const notices = Object.keys(packages).map((name) => {
    const home = join(folder, "node_modules", name);
    const { version, license, homepage = "" } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
    const texts = ["LICENSE", "LICENSE.md", "LICENSE.txt"].map((file) => join(home, file)).filter(existsSync);
    return [
      `== ${name} ${version} (${license}) ${homepage}`,
      ...texts.map((path) => readFileSync(path, "utf8").trim()),
    ].join("\n\n");
  });
  return `${notices.join("\n\n")}\n`;
}
