/** One description of a game. The checks, hints, lessons, starters and transcripts all follow it. */
export interface Rules {
  range: readonly [number, number];
  /** The top of each level, whose bottom is the range's. Absent where there is no menu. */
  levels?: readonly [number, number, number];
  /** Absent where there is no limit. */
  attempts?: number;
  /** How far from the secret a wrong guess is still "very close". */
  close?: number;
  replay: boolean;
  score: boolean;
  /** The secret of the transcripts: inside the range and the middle level, with room on both sides. */
  secret: number;
  /** Every fixed line, by key. `{secret}` and the like stand for numbers: `lineOf` fills them in. */
  wording: Readonly<Record<string, string>>;
  /** The ids of the dropped phases. */
  without: readonly string[];
}

/** A built-in course before any configuration. */
export interface Game {
  id: string;
  rules: Rules;
  /** In order, each with the phase that it cannot do without. */
  phases: readonly { id: string; needs?: string }[];
}
