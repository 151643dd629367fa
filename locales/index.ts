import { ar } from "./ar/index.ts";
import { es } from "./es/index.ts";

/** Every locale but English, whose text stands beside the code that says it. */
export const translations = { ar, es };

/** The type checker refuses a phrase that these lack. In any other, it falls back to English. */
export type CompleteLocale = "ar";
