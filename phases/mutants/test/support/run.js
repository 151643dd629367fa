// Node 20 cannot run TypeScript, and a bundle would forget the folders that courses and probes are read from.
import { mkdtempSync, rmSync } from "node:fs";
import { register } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

const cache = mkdtempSync(join(tmpdir(), "hilo-mutants-cache-"));
process.env.HILO_CACHE_DIR = cache;
process.on("exit", () => rmSync(cache, { recursive: true, force: true }));

register("./load-typescript.js", import.meta.url);
await import("./command.ts");
