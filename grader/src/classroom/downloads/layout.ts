import type { Student } from "../../core/result/types.ts";
import type { Item } from "../files/entry.ts";
import type { HandIn } from "../types.ts";

/** How one LMS names what is in its download. */
export interface Layout {
  lms: NonNullable<Student["lms"]>;
  title: string;
  /** The items that bear its names. */
  claim(items: readonly Item[]): Item[];
  read(claimed: readonly Item[], courseFile: string): HandIn[] | Promise<HandIn[]>;
}
