export { guessGame, guessRules, thinkingGame, thinkingRules, veryCloseGame, veryCloseRules } from "./games.ts";
export { lineOf } from "./lines.ts";
export { overlay } from "./overlay.ts";
export { type Terms, termsOf } from "./terms.ts";
export type { Game, Rules } from "./types.ts";
