import type { Draft } from "./draft.ts";
import { changeDraw, changeNumber, changeWords, high, low, offerReplay, refuseGuess } from "./roles.ts";

export type Edit = (draft: Draft) => void;

const size = "($top - $bottom + 1)";

const draws = (value: string) => (draft: Draft) => changeDraw(draft, "", value);
const scores = (value: string) => (draft: Draft) => changeNumber(draft, "", "score", value);
const hints = (toLow: string, toHigh: string) => (draft: Draft) =>
  changeWords(draft, "", { [low]: toLow, [high]: toHigh });
const afterMiss = (when: string, line: string) => (draft: Draft) =>
  draft.at("beforePrompt", draft.when(`my.turn > 0 && ${when}`, draft.say(line)));

/** Changes that break no rule of any course. */
export const lawfulEdits: Record<string, Edit> = {
  "draws-down-from-the-top": draws(`$top - below(${size})`),
  "draws-and-shifts": draws(`$bottom + (below(${size}) + 17) % ${size}`),
  "draws-with-the-clock-mixed-in": draws(`$bottom + (below(${size}) + secondsNow() % 1000) % ${size}`),
  "draws-twice-and-adds": draws(`$bottom + (below(${size}) + below(${size})) % ${size}`),
  "draws-finely-and-divides": draws(`$bottom + quotient(below(${size} * 8), 8)`),
  "draws-widely-and-wraps": draws(`$bottom + below(${size} * 30) % ${size}`),
  "draws-tens-and-ones": (draft) => {
    draft.need(!draft.original.has("bounds"));
    draws("1 + 10 * below(quotient($top, 10)) + below(10)")(draft);
  },
  "draws-until-in-range": (draft) => {
    draft.need(!draft.original.has("bounds"));
    draws("below(512)")(draft);
    const again = draft.set("secret", "below(512)");
    draft.at("afterDraw", draft.syntax.repeat(draft.code("$secret < 1 || $secret > $top"), [again]));
  },
  "throws-away-a-first-draw": (draft) => draft.at("beforeDraw", draft.do("my.spare = below(6)")),

  "scores-by-dividing": scores("quotient(840, attempts)"),
  "scores-below-zero": scores("20 - 15 * attempts"),
  "scores-by-squares": scores("(8 - attempts) * (8 - attempts)"),
  "scores-in-bands": scores("50 * quotient(9 - attempts, 3)"),
  "scores-by-level": scores("(8 - attempts) * $top"),
  "scores-the-attempts-left": scores("7 - attempts"),

  "hints-say-where-to-go": hints("Go higher!", "Go lower!"),
  "hints-speak-of-the-secret": hints("My number is bigger.", "My number is smaller."),
  "hints-say-not-enough": hints("Not high enough.", "Not low enough."),
  "hints-start-with-not-correct": hints("Not correct: too small.", "Not correct: too big."),

  "remarks-at-random": (draft) => {
    draft.need(draft.original.has("draw"));
    afterMiss("below(3) == 0", "Keep going, you can win this!")(draft);
  },
  "remarks-on-a-late-attempt": afterMiss("my.turn == 5", "Think hard: you do not want to lose."),
  "remarks-on-a-wild-guess": afterMiss("my.gap > 30", "Ice cold."),
  "echoes-the-guess": (draft) => draft.at("afterRead", draft.say("You typed {$guess}.")),
  "numbers-the-attempts": (draft) => draft.at("beforePrompt", draft.say("Attempt {my.turn + 1}")),
  "gives-a-clue-of-parity": (draft) => {
    afterMiss("my.turn == 3 && $secret % 2 == 0", "Clue: it is even.")(draft);
    afterMiss("my.turn == 3 && $secret % 2 == 1", "Clue: it is odd.")(draft);
  },
  "gives-a-clue-of-multiples": afterMiss("my.turn == 4 && $secret % 5 == 0", "Clue: it is a multiple of five."),
  "praises-a-first-guess": (draft) => draft.at("end", draft.when("my.won && my.turn == 1", draft.say("What luck!"))),
  "pauses-before-each-reply": (draft) => draft.at("afterRead", draft.syntax.pause),

  "refuses-guesses-out-of-range": (draft) => {
    draft.need(!draft.original.has("warning"));
    refuseGuess(draft, "$guess < 1 || $guess > $top", "Please stay within the range.");
  },
  "refuses-the-same-guess-twice": (draft) => {
    refuseGuess(draft, "my.turn > 1 && $guess == my.previous", "You have just tried that.");
    draft.at("afterRead", draft.do("my.previous = $guess"));
  },
  "offers-to-play-again": (draft) => {
    draft.need(!draft.original.has("close") && !draft.original.has("bounds"));
    offerReplay(draft);
  },
};
