import type { LmsId } from "../../core/result/types.ts";
import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { gradescope } from "./gradescope.ts";
import { moodle } from "./moodle.ts";
import type { Lms } from "./types.ts";

/** In the order in which a download is offered to them. Canvas is last, because the others' names can fit its pattern. */
const byId: Readonly<Record<LmsId, Lms>> = { gradescope, moodle, brightspace, blackboard, canvas };

export const everyLms: readonly Lms[] = Object.values(byId);

export const lmsNamed = (id: LmsId | undefined): Lms | undefined => id && byId[id];
