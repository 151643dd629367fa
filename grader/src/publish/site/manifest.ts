import type { LanguageId } from "../../core/result/types.ts";

export const MANIFEST_FILE = "hilo-site.json";

/** What the page is told of its site. */
export interface SiteManifest {
  version: 1;
  /** The configuration and the course's files, as in a handout, in base64 by their paths. */
  files: Record<string, string>;
  /** Those that the instructor offers. */
  languages: LanguageId[];
  /** Each packed kit, in pieces that are small enough for any host. */
  kits: Record<string, { path: string; size: number }[]>;
  /** All that `hilo site` wrote, so that it may replace these and nothing else. */
  written: string[];
}

/** The cache that holds the files of the site at this address, but for its kits. */
export const offlineCacheOf = (address: string): string => `hilo-site ${address}`;

/** Where the page leaves what the code of an author's course imports, by each module's name. */
export const COURSE_IMPORTS = "hilo-course.imports";
export const COURSE_SCRIPT = "course.js";
