import type { LexiconFile } from "../meanings.ts";
import en from "./en.json" with { type: "json" };

export const languages = { en } satisfies Record<string, LexiconFile>;
