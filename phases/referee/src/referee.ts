import type { CheckContext, Program } from "@hilo/grader";

/** What a course tells the referee about itself. */
export interface Rules {
  /** The secret of the course's transcripts. */
  secret: number;
  /** The checks to name when something cannot be observed. */
  blockers: Readonly<Record<"draws" | "range" | "reads" | "sides" | "correct" | "continues" | "limit", string>>;
}

/** One program under one course's rules. Whatever is found out about it is found out once. */
export interface Referee {
  readonly program: Program;
  readonly rules: Rules;
  readonly seed: number;
  /** The guesses of the course's transcripts, which a program could learn by heart. */
  readonly scriptedGuesses: readonly number[];
}

const referees = new WeakMap<Program, Referee>();

export function refereeOf(
  { program, seed, transcripts = {} }: Pick<CheckContext, "program" | "seed"> & Partial<CheckContext>,
  rules: Rules,
): Referee {
  const referee = referees.get(program) ?? { program, rules, seed, scriptedGuesses: guessesIn(transcripts) };
  referees.set(program, referee);
  return referee;
}

function guessesIn(transcripts: CheckContext["transcripts"]): number[] {
  const turns = Object.values(transcripts).flatMap((files) => Object.values(files).flatMap(({ turns }) => turns));
  return [...new Set(turns.map(({ input }) => Number(input)))].filter((guess) => guess >= 10);
}

/** Remembers each answer for each program, so that checks which need the same game or finding share it. */
export function fact<Args extends unknown[], Value>(
  findOut: (referee: Referee, ...args: Args) => Promise<Value>,
): (referee: Referee, ...args: Args) => Promise<Value> {
  const answers = new WeakMap<Referee, Map<string, Promise<Value>>>();
  return (referee, ...args) => {
    const known = answers.get(referee) ?? new Map<string, Promise<Value>>();
    const key = JSON.stringify(args);
    const answer = known.get(key) ?? findOut(referee, ...args);
    answers.set(referee, known.set(key, answer));
    return answer;
  };
}

/** A whole number from `least` to `most` that is fixed by `--seed` and by what it is for. */
export function seeded({ seed }: Referee, purpose: string, least: number, most: number): number {
  let hash = 0x811c9dc5;
  for (const character of `${purpose}:${seed}:`) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return least + (((hash ^ (hash >>> 15)) >>> 0) % (most - least + 1));
}
