// The lexicons are model-written. ../meanings.ts describes their format.
import type { LexiconFile } from "../meanings.ts";
import ar from "./ar.json" with { type: "json" };
import en from "./en.json" with { type: "json" };

export const languages = { en, ar } satisfies Record<string, LexiconFile>;
