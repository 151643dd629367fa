import { createHash } from "node:crypto";
import { disguises, translate } from "./disguises.ts";
import { DoesNotFit, Draft } from "./draft.ts";
import { type Fault, fault } from "./fault.ts";
import { optionalFaults } from "./faults/optional.ts";
import { replyFaults, swapsHints } from "./faults/replies.ts";
import { resultFaults } from "./faults/results.ts";
import { secretFaults } from "./faults/secret.ts";
import { turnFaults } from "./faults/turns.ts";
import { type Edit, lawfulEdits } from "./lawful.ts";
import { type CourseId, type Original, originals } from "./originals.ts";
import { offerReplay } from "./roles.ts";
import { always, fromAttempts, type Situation } from "./situations.ts";
import { withLexicon } from "./translations.ts";

export interface Mutant {
  /** kind/course/edit/original, with a fault's situation after its edit. */
  name: string;
  kind: "faulty" | "lawful" | "disguised";
  course: CourseId;
  phase: number;
  file: string;
  source: string;
  /** One of these must fail. It follows from the edit alone, never from what hilo says. */
  charge: string[];
  mayLose: string[];
}

const foreignFaults = withLexicon.map((language, at) =>
  fault(
    `hints-swapped-in-${language}`,
    at % 2
      ? { guess: "feedback.low feedback.high" }
      : { "very-close": "game.low game.high", thinking: "game.low game.high" },
    at % 3 ? [always] : fromAttempts(4),
    (draft, when) => {
      swapsHints(draft, when);
      translate(language)(draft);
    },
  ),
);

export const faults: Fault[] = [
  secretFaults,
  replyFaults,
  turnFaults,
  resultFaults,
  optionalFaults,
  foreignFaults,
].flat();

const courses: CourseId[] = ["guess", "thinking", "very-close"];

/** Each edit in each course where it fits. The seed chooses which of the right programs it is made to. */
export function mutantsOf(seed: number, copies = { faulty: 1, lawful: 2, disguised: 2 }): Mutant[] {
  const make = (kind: Mutant["kind"], course: CourseId, title: string, edit: Edit, charge = "", mayLose = "") => {
    const candidates = originals
      .filter((original) => original.course === course)
      .map((original) => ({ original, name: `${kind}/${course}/${title}/${original.name}` }));
    const made: Mutant[] = [];
    for (const { original, name } of shuffled(candidates, seed)) {
      const source = made.length < copies[kind] && edited(original, edit);
      const { phase, file } = original;
      if (source)
        made.push({ name, kind, course, phase, file, source, charge: idsIn(charge), mayLose: idsIn(mayLose) });
    }
    return made;
  };

  return courses.flatMap((course) => [
    ...faults.flatMap((one) =>
      one.situations.flatMap((situation) => {
        const charge = chargeOf(one, situation, course);
        const title = `${one.name}/${situation.name}`;
        return charge ? make("faulty", course, title, editOf(one, situation), charge, one.mayLose) : [];
      }),
    ),
    ...Object.entries(lawfulEdits).flatMap(([title, edit]) => make("lawful", course, title, edit)),
    ...Object.entries(disguises).flatMap(([title, edit]) => make("disguised", course, title, edit)),
  ]);
}

/** An order that depends only on the seed and the names, so that a new edit leaves the other mutants as they were. */
export function shuffled<Item extends { name: string }>(items: Item[], seed: number): Item[] {
  return items
    .map((item) => ({ item, rank: createHash("sha1").update(`${seed} ${item.name}`).digest().readUInt32BE() }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);
}

/** A fault that only a later round shows costs `replay`, in the course that has it. */
function chargeOf({ charge }: Fault, { isLaterRound }: Situation, course: CourseId): string | undefined {
  return isLaterRound && charge[course]?.startsWith("game.") ? "replay.*" : charge[course];
}

function editOf({ edit }: Fault, { arises, when, isLaterRound }: Situation): Edit {
  return (draft) => {
    draft.need(arises(draft.original));
    edit(draft, when);
    if (isLaterRound && !draft.original.has("replay")) offerReplay(draft);
  };
}

function edited(original: Original, edit: Edit): string | undefined {
  const draft = new Draft(original);
  try {
    edit(draft);
  } catch (error) {
    if (error instanceof DoesNotFit) return undefined;
    throw error;
  }
  return draft.finish();
}

const idsIn = (list: string) => list.split(" ").filter(Boolean);
