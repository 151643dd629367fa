import type { Draft } from "./draft.ts";
import type { CourseId } from "./originals.ts";
import type { Situation } from "./situations.ts";

export interface Fault {
  name: string;
  /** In each course that forbids it, the checks of which one must fail, apart by spaces. `*` ends a prefix. */
  charge: Partial<Record<CourseId, string>>;
  situations: Situation[];
  edit(draft: Draft, when: string): void;
  /** Checks of other phases that the rules allow to lose points with it. */
  mayLose: string;
}

export function fault(
  name: string,
  charge: Fault["charge"],
  situations: Situation[],
  edit: Fault["edit"],
  mayLose = "",
): Fault {
  return { name, charge, situations, edit, mayLose };
}
