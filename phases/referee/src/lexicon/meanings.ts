/**
 * What a word or a run of words can mean. A lexicon lists phrases under each of these keys, and one phrase may stand
 * under several. Letter case, accents and apostrophes do not count. `*` at either end of a word stands for any letters,
 * and `#` for a number. Where phrases overlap, the longest has the words.
 */
export const meanings = [
  /** Says by itself that the guess was low, or high: "too small", "not high enough", "increase". */
  "low",
  "high",
  /** A comparison whose subject decides. With no subject it is advice: "Higher!" answers a low guess. */
  "greater",
  "less",
  /** Likewise, but with no subject it describes the guess: "High!" answers a high guess. */
  "big",
  "small",
  /**
   * May or may not be a hint. Under one of the four above too, it counts only in a bare hint: not in "chin up".
   * Otherwise, like "a little", it is never read as a direction, nor as the lack of one.
   */
  "loose",
  /**
   * The subjects: "your guess", "you entered"; "my number", "the secret"; a doubtful "the chosen number" or bare "you";
   * and a plain "the number". "It was" is both `secret` and `number`: it reveals the secret, but is no subject.
   */
  "guess",
  "secret",
  "either",
  "number",
  /** Makes the next guess the subject: "try", "go", "should be". */
  "advice",
  /** Comes before what is compared with. Where a word's ending does that job, list the word under the next two. */
  "than",
  "thanGuess",
  "thanSecret",
  /** Opens a clause that is set in commas but belongs to the subject: "die Zahl, die du meinst, ist größer". */
  "aside",
  /** Denies what follows, or the word just before it. */
  "not",
  /** Joins the two directions in a rule of the game: "too low or too high". */
  "or",
  /** Says that this game is won, that it is lost, that this guess is wrong, or that it is close. */
  "win",
  "loss",
  "miss",
  "close",
  /** Those under `loss` that may also follow a win, since they only end the game or say goodbye. */
  "over",
  /** What a number counts. `left` is "remaining"; `total` marks the final score, `otherScore` a record or a bonus. */
  "attempts",
  "left",
  "score",
  "total",
  "otherScore",
  "time",
  /** Joins a count to its whole: "3 of 7". */
  "outOf",
  /** The answers to a question. The first of each list is typed when the question shows none. */
  "yes",
  "no",
  /** What a question or an option is about. `again` is another round; `help` is rules, a clue or any other extra. */
  "play",
  "again",
  "quit",
  "help",
  "name",
  "pause",
  "lowest",
  "highest",
  "level",
  "easy",
  "medium",
  "hard",
  /** Asks for a guess. */
  "prompt",
  /**
   * Frequent words that mean none of the above. They identify the language, and keep a longer phrase from being misread.
   * None may hint at a direction.
   */
  "plain",
] as const;

export type Meaning = (typeof meanings)[number];

/** One human language. */
export type LexiconFile = Readonly<Record<Meaning, readonly string[]>> & {
  /** The words for 1, 2, 3 and so on, as counts and as places in order. */
  counts: readonly (readonly string[])[];
  /** Words of a neighbouring language that looks alike. A text with one of them is not read with this lexicon. */
  foreign: readonly string[];
};
