import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hilo, solution } from "./programs.js";
import { medians, run } from "./timing.js";

const ROUNDS = 15;

/**
 * From a save to the verdict on all eight phases in `hilo learn`, against half of a grade plus a plain build.
 * @param {string} scratch
 */
export async function* learn(scratch) {
  for (const [name, extension] of Object.entries({ C: "c", Python: "py", TypeScript: "ts" })) {
    const cwd = join(scratch, `learn-${extension}`);
    const file = join(cwd, `work/game.${extension}`);
    mkdirSync(cwd);
    await run([...hilo, "start", "--language", extension], { cwd });
    cpSync(solution(extension), file);
    // `script` gives it a terminal.
    const env = { ...process.env, NODE: hilo[0], HILO: hilo[1] };
    const terminal = spawn("script", ["-qfc", '"$NODE" "$HILO" learn --phase 8', "/dev/null"], { cwd, env });
    /** @type {(pattern: RegExp) => Promise<void>} */
    const sees = async (pattern) => {
      let drawn = "";
      while (!pattern.test(drawn))
        drawn += (await once(terminal.stdout, "data", { signal: AbortSignal.timeout(60_000) }))[0];
    };
    try {
      await sees(/8\/8 passed/);
      const times = await medians(
        {
          save() {
            appendFileSync(file, "\n");
            return sees(/Checking.*Phase 8 passes!/s);
          },
          // What follows the verdict must not slow the others.
          rest: () => sleep(200),
          grade: () => run([...hilo, "grade", file, "--no-cache"]),
          build: async () => extension === "c" && run(["gcc", file, "-o", join(scratch, "plain")]),
        },
        ROUNDS,
      );
      yield {
        work: `save to verdict in learn: ${name}`,
        value: times.save,
        floor: times.grade / 2 + times.build,
        bar: 1,
      };
    } finally {
      terminal.stdin.end("q");
      await once(terminal, "close");
    }
  }
}
