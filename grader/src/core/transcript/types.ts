import type { Turn } from "../result/types.ts";

export interface Transcript {
  path: string;
  /** The `name: value` lines above the `---`, each with its line number in the file. */
  header: Readonly<Record<string, { value: string; line: number }>>;
  turns: readonly Turn[];
}
