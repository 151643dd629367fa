// `pnpm bench [part …]`. docs/performance.md explains the bars.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parts } from "./parts.js";

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = names.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), "hilo-bench-"));
// Either would slow every start of Node, and so flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_OPTIONS;
process.env.HILO_CACHE_DIR = join(scratch, "cache");
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log("| work | time | against | ratio | bar | |\n|---|---|---|---|---|---|");
try {
  for (const name of names) {
    for await (const { work, value, floor, bar, unit = "ms" } of parts[name]?.(scratch) ?? []) {
      const ratio = value / floor;
      const figures = [
        `${Math.round(value)} ${unit}`,
        `${Math.round(floor)} ${unit}`,
        ratio.toFixed(2),
        +bar.toFixed(3),
      ];
      console.log(`| ${work} | ${figures.join(" | ")} | ${ratio <= bar ? "holds" : "MISSED"} |`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
