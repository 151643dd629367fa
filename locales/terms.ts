/** A game's rules, as the courses' hints and lessons speak of them. The referee's `Terms` says what each means. */
export interface Terms {
  min: number;
  max: number;
  easy: number;
  medium: number;
  hard: number;
  close: number;
  secret: number;
  attempts: { count: number };
  phaseCount: number;
  has(phase: string): boolean;
  numberOf(phase: string): number;
  guess(usual: number): number;
  line(key: string): string;
  code(key: string, values?: Readonly<Record<string, string>>): string;
  isUsual(...keys: string[]): boolean;
  quote(key: string, short: string): string;
}

/** What the lessons of `guess` work out from the rules. */
export interface Figures {
  won: number;
  lowOnHard: number;
  reach: number;
  counts: number[];
  step: number;
}
