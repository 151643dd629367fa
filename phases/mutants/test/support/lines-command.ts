import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import {
  blankedOut,
  findLines,
  firstFailure,
  fixOf,
  gradeRecorded,
  submissionOf,
  testOptions,
} from "@hilo/grader/testing";
import { guess } from "@hilo/guess";
import { thinking } from "@hilo/thinking";
import { veryClose } from "@hilo/very-close";
import { shuffled } from "../../src/mutants.ts";
import { slipsOf } from "../../src/slips.ts";

const text = { type: "string" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sample: text,
    seed: text,
    write: text,
    only: text,
    "held-out": { type: "boolean" },
    all: { type: "boolean" },
  },
});
const seed = Number(values.seed ?? 1);
const root = join(import.meta.dirname, "../../../..");

const languages = positionals.length > 0 ? positionals : ["c", "cpp", "js", "ts", "py", "java"];
const samples = languages.map((language) => ({ language, slips: sample(language), found: [] }));
for (let round = 0; round < Number(values.sample ?? 50); round++) {
  for (const { slips, found } of samples) {
    const { value } = await slips.next();
    if (!value) continue;
    found.push(value);
    const { name, verdict, line, slip, fix, grades } = value;
    if (values.all || verdict !== "right" || !fix)
      console.log(`${name}: ${verdict}, line ${line} for ${slip.lines}, fix ${fix?.kind}, ${grades} gradings`);
  }
}

for (const { language, found } of samples) {
  const count = (holds) => found.filter(holds).length;
  const median = (of) => found.map(of).sort((a, b) => a - b)[found.length >> 1];
  console.log(
    `== ${language}: of ${found.length}, line right ${count(({ verdict }) => verdict === "right")}, wrong ${count(({ verdict }) => verdict === "wrong")};`,
    `proven fix ${count(({ fix }) => fix)}; median gradings ${median(({ grades }) => grades)}`,
  );
}

/** Takes the kinds of slip in turn. Only a slip that costs points counts. */
async function* sample(language) {
  const programs = originals(language);
  const all = programs.flatMap((program) =>
    slipsOf(program.file, program.source, blankedOut(program.file, program.source)).map((slip, at) => ({
      name: `${program.name}/${slip.kind}-${at}`,
      program,
      slip,
    })),
  );
  const chosen = shuffled(all, seed).filter(({ name }) => new RegExp(values.only ?? "").test(name));
  const named = [...new Set(all.map(({ slip }) => slip.kind))].map((kind) => ({ kind, name: `${language} ${kind}` }));
  const kinds = shuffled(named, seed).map(({ kind }) => chosen.filter(({ slip }) => slip.kind === kind));
  while (kinds.some((left) => left.length > 0)) {
    for (const left of kinds) {
      for (let tries = 0; tries < 4 && left.length > 0; tries++) {
        const outcome = await look(left.shift());
        if (outcome) yield outcome;
        if (outcome) break;
      }
    }
  }
}

async function look({ name, program, slip }) {
  const phases = program.course.phases.slice(0, program.phase);
  const options = testOptions(program.course, { phases, points: program.points });
  const graded = await gradeRecorded(submissionOf({ [program.file]: slip.source }), options);
  const failure = firstFailure(graded.result)?.check;
  if (!failure && graded.result.status !== "build-failed") return undefined;
  let grades = 0;
  const { gradeCopy } = graded.program;
  graded.program.gradeCopy = (copy) => ++grades && gradeCopy(copy);
  const result = await findLines(graded, { check: failure?.id });
  const line = result.problem ? result.problem.line : firstFailure(result).check.lines?.[0].line;
  if (values.write) {
    const folder = join(values.write, name.replaceAll("/", "_"));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, program.file), slip.source);
    writeFileSync(join(folder, "result.json"), JSON.stringify(result, null, 1));
  }
  const verdict = line === undefined ? "none" : slip.lines.includes(line) ? "right" : "wrong";
  return { name, slip, line, verdict, fix: fixOf(result), grades };
}

/** Turns off the checks that a right program may fail, as for its own words, so that the slip is its only failure. */
function pointsFor(course, { fails = [], mayFail = [], ownWords }) {
  const isLabelled = (id) => [...fails, ...mayFail].some((pattern) => id.startsWith(pattern.replace("*", "")));
  const checks = course.phases.flatMap((phase) => phase.checks);
  return Object.fromEntries(
    checks.flatMap(({ id, kind }) => (isLabelled(id) || (ownWords && kind === "wording") ? [[id, 0]] : [])),
  );
}

/** The corpora's right programs of one file. A third serve for mending hilo, and the rest are held out for measuring it. */
function originals(language) {
  const programs = Object.entries({ guess, thinking, "very-close": veryClose }).flatMap(([id, course]) => {
    const corpus = join(root, "phases", id, "test/corpus");
    const labels = JSON.parse(readFileSync(join(corpus, "labels.json"), "utf8"));
    return Object.entries(labels).flatMap(([name, label]) => {
      const { phase, config } = label;
      const [file, other] = readdirSync(join(corpus, name));
      if (!name.startsWith("correct/") || config || other || !file.endsWith(`.${language}`)) return [];
      return [
        {
          name: `${id}/${name.slice(8)}`,
          course,
          phase,
          points: pointsFor(course, label),
          file,
          source: readFileSync(join(corpus, name, file), "utf8"),
        },
      ];
    });
  });
  const isHeldOut = ({ name }) => [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 3 !== 0;
  if (values["held-out"]) return programs.filter(isHeldOut);
  const file = `game.${language}`;
  const solution = {
    name: `guess/${language}-solution`,
    course: guess,
    phase: 8,
    points: {},
    file,
    source: readFileSync(join(root, "solutions/08-report", file), "utf8"),
  };
  return [solution, ...programs.filter((program) => !isHeldOut(program))];
}
