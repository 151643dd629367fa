/** What must be true of a guessing game. A course charges each of these to one of its checks, or says why it does not. */
export type Invariant =
  /** The secret comes from a generator, differs from run to run, covers the range, and is not printed early. */
  | "draws"
  | "seeded"
  | "range"
  | "hidden"
  /** Each guess is one line, and is asked for. */
  | "reads"
  | "prompts"
  /** Each guess gets its one right verdict. */
  | "low"
  | "high"
  | "right"
  /** No guess inside the range is turned down as if it were outside. */
  | "takesLow"
  | "takesHigh"
  | "takesRight"
  /** A guess near the secret is told so, and no other is. */
  | "close"
  /** A wrong guess leads to another, the right one does not, and the secret stays. */
  | "continues"
  | "stops"
  | "keepsSecret"
  /** A level is asked for, and each has its range. */
  | "menu"
  | "easy"
  | "medium"
  | "hard"
  /** A round takes as many wrong guesses as the rules allow, which may be any number. */
  | "limit"
  /** The last attempt can win, and no win is also called a loss. */
  | "lastGuess"
  /** A loss shows the secret, and is not called a win. */
  | "reveals"
  | "countdown"
  | "scoreShown"
  | "scoreOrder"
  /** A win gives the count of attempts, and the secret. A loss gives both, and claims no win. */
  | "winCount"
  | "winSecret"
  | "lossReport"
  /** Another round is offered, and the answer is obeyed. */
  | "offer"
  | "newSecret"
  | "sameRange"
  /** A guess outside the range gets a warning. */
  | "warns"
  /** The player gives the range. */
  | "ownRange"
  /** Letters and the end of input do no harm. */
  | "letters"
  | "endOfInput";
