export { configurable } from "./configurable.ts";
export { guessGame, guessRules, thinkingGame, thinkingRules, veryCloseGame, veryCloseRules } from "./games.ts";
export { lineOf } from "./lines.ts";
export { counted } from "./number-words.ts";
export { overlay } from "./overlay.ts";
export type { Passages } from "./rewriting/passages.ts";
export { withoutStatement } from "./rewriting/programs.ts";
export { type Terms, termsOf } from "./terms.ts";
export type { Game, Rules } from "./types.ts";
