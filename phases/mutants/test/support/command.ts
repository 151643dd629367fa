import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { mutantsOf, shuffled } from "../../src/mutants.ts";
import { describeMiss, judge, missesOf } from "./judge.ts";

const text = { type: "string" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { list: { type: "boolean" }, write: text, sample: text, seed: text, "grade-seed": text, jobs: text },
});

const seed = Number(values.seed ?? 1);
const matching = mutantsOf(seed).filter(({ name }) => positionals.every((filter) => new RegExp(filter).test(name)));
const mutants = values.sample ? shuffled(matching, seed).slice(0, Number(values.sample)) : matching;

if (mutants.length === 0) {
  console.error("No mutant has such a name. --list shows them all.");
  process.exitCode = 2;
} else if (values.list) for (const { name, charge } of mutants) console.log(name, charge.join(" or "));
else if (values.write) for (const mutant of mutants) write(mutant, values.write);
else summarise(await judgeAll());

function write({ name, file, source, course, phase }, parent) {
  const folder = resolve(process.env.INIT_CWD ?? ".", parent, name.replaceAll("/", "_"));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file), source);
  console.log(`hilo grade ${folder} --course ${course} --phase ${phase}`);
}

async function judgeAll() {
  const queue = [...mutants];
  const judged = [];
  const work = async () => {
    for (let mutant = queue.shift(); mutant; mutant = queue.shift()) {
      const verdict = await judge(mutant, { seed: Number(values["grade-seed"] ?? 1) });
      if (missesOf(mutant, verdict).length > 0) console.log(`${describeMiss(mutant, verdict)}\n`);
      judged.push({ ...mutant, ...verdict });
    }
  };
  await Promise.all(Array.from({ length: Number(values.jobs ?? 2) }, work));
  return judged;
}

function summarise(judged) {
  const share = (kind, what, holds) => {
    const all = judged.filter((one) => one.kind === kind);
    const count = all.filter(holds).length;
    if (all.length > 0)
      console.log(`${kind}, ${what}: ${count} of ${all.length} (${((100 * count) / all.length).toFixed(1)}%)`);
    return count / all.length;
  };
  const caught = share("faulty", "caught in the right phase", (one) => one.isCaught);
  share("faulty", "caught by the check that states the rule", (one) => one.isCaughtByItsCheck);
  share("faulty", "also charged outside that phase", (one) => one.isCaught && one.unfair.length > 0);
  share("faulty", "charged only outside that phase", (one) => !one.isCaught && one.unfair.length > 0);
  const wronged = ["lawful", "disguised"].map((kind) => {
    share(kind, "flagged for review", (one) => one.isForReview);
    return share(kind, "lost a behaviour point or got no mark", (one) => one.ungraded || one.unfair.length > 0);
  });
  console.log("To read one: pnpm mutants NAME --write FOLDER, with the same --seed.");
  process.exitCode = caught < 0.98 || wronged.some((part) => part > 0) ? 1 : 0;
}
