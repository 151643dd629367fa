import type { CheckResult, PhaseResult, Result, SubmissionResult } from "../core/result/types.ts";
import type { Locale } from "../core/text/catalogue.ts";
import { printable, printableLine, spellOut } from "../core/text/printable.ts";
import { disarmCommands } from "./ci-log.ts";
import { checkDetails, checkSummary, problemDetails } from "./plain-text.ts";
import { costsPoints } from "./remarks.ts";

interface Case {
  classname: string;
  name: string;
  outcome?: { element: "failure" | "error" | "skipped"; message: string; type?: string };
  details: string;
}

/** A suite for each submission, a class for each of its phases, and a case for each check. */
export function renderJunit({ course, submissions, locale }: Result): string {
  const taken = new Set<string>();
  const suites = submissions.map((submission) => ({
    submission,
    cases: casesOf(submission, packageName(submission.id, taken), locale),
  }));
  const xml = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: course, ...counts(suites.flatMap(({ cases }) => cases)) })}>`,
    ...suites.flatMap(({ submission, cases }) => [
      `  <testsuite${attributes({ name: submission.id, ...counts(cases) })}>`,
      "    <properties>",
      ...propertiesOf(submission).map(([name, value]) => `      <property${attributes({ name, value })}/>`),
      "    </properties>",
      ...cases.map(caseElement),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ];
  return disarmCommands(xml.join("\n"), entity);
}

/** Readers split a class name at its dots, and keep only the first of two cases with the same names. */
function packageName(id: string, taken: Set<string>): string {
  const plain = printableLine(id).replaceAll(".", "_");
  let name = plain;
  for (let copy = 2; taken.has(name); copy++) name = `${plain}_${copy}`;
  taken.add(name);
  return name;
}

function casesOf({ phases, problem, score, status }: SubmissionResult, owner: string, locale: Locale): Case[] {
  const checks = phases.flatMap((phase) =>
    phase.checks.map((check) => ({
      classname: `${owner}.${phase.id}`,
      name: `${check.id}: ${check.title}`,
      outcome: outcomeOf(check, phase, locale),
      details: checkDetails(check, locale),
    })),
  );
  if (status === "graded") return checks;
  const unrun: Case = {
    classname: `${owner}.program`,
    name: "the program can be run",
    outcome: { element: score === null ? "error" : "failure", message: problem?.message ?? status, type: status },
    details: problem ? problemDetails(problem, locale) : status,
  };
  return [unrun, ...checks];
}

function outcomeOf(check: CheckResult, phase: PhaseResult, locale: Locale): Case["outcome"] {
  const message = checkSummary(check, locale);
  if (costsPoints(check) && !phase.optional) {
    return { element: "failure", message, type: check.diagnosis ?? check.status };
  }
  // Advice and optional phases never fail a run, and a reader's red mark would say that they had.
  const passes = !costsPoints(check) && (check.status === "pass" || check.override !== undefined);
  return passes ? undefined : { element: "skipped", message };
}

function propertiesOf({ status, score, maxScore, scaledScore }: SubmissionResult): [string, string | number][] {
  return Object.entries({ status, score, maxScore, scaledScore }).flatMap(([name, value]) =>
    value === null || value === undefined ? [] : [[name, value]],
  );
}

function counts(cases: readonly Case[]): Record<string, number> {
  const count = (element: string): number => cases.filter(({ outcome }) => outcome?.element === element).length;
  // Readers want a time. Checks share their games, so none has one of its own.
  return {
    tests: cases.length,
    failures: count("failure"),
    errors: count("error"),
    skipped: count("skipped"),
    time: 0,
  };
}

function caseElement({ classname, name, outcome, details }: Case): string {
  const start = `    <testcase${attributes({ classname, name, time: 0 })}`;
  if (!outcome && !details) return `${start}/>`;
  const { element, ...rest } = outcome ?? { element: "system-out" };
  return `${start}>\n      <${element}${attributes(rest)}>${escapeXml(details)}</${element}>\n    </testcase>`;
}

function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${escapeXml(String(value)).replace(/["\n\t]/g, entity)}"`)
    .join("");
}

/** XML 1.0 has no way at all to hold control characters, half a surrogate pair, U+FFFE or U+FFFF. */
function escapeXml(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, spellOut)
    .replace(/[&<>]/g, entity);
}

const namedEntities: Readonly<Record<string, string>> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };

function entity(character: string): string {
  return `&${namedEntities[character] ?? `#${character.charCodeAt(0)}`};`;
}
