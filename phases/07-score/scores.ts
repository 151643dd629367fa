import {
  attemptsAllowed,
  fact,
  heldBackWin,
  LIMIT,
  lastGuessCanWin,
  linesOf,
  loseIn,
  namesScore,
  numbersIn,
  ordinaryWin,
  type Setup,
  scoreIn,
  usualSetup,
  type WonGame,
  winIn,
  withoutAttempts,
} from "@hilo/referee";

interface ScoredWin extends WonGame {
  score: number | undefined;
}

interface Scores {
  setup: Setup;
  /** From the fewest attempts to the most. */
  wins: ScoredWin[];
  /** False where the score was told from the other numbers only by how it changes. */
  isLabelled: boolean;
}

/** A win in each number of attempts that the program allows. Undefined if it cannot be won. */
export const scoresOf = fact(async (referee): Promise<Scores | undefined> => {
  const setup = await usualSetup(referee);
  if (!setup) return undefined;
  const late = await heldBackWin(referee, setup);
  const lateScore = late && scoreIn(late.ending);
  if (late && lateScore !== undefined && scoreIn((await ordinaryWin(referee, setup, 3)).ending) === undefined)
    return { setup, isLabelled: true, wins: [{ ...late, score: lateScore }] };
  const allowed = await attemptsAllowed(referee, setup);
  const hasLimit = allowed > 1 && (await loseIn(referee, setup)).limit !== undefined;
  const losesLastGuess = hasLimit && (await lastGuessCanWin(referee)).status === "fail";
  const most = hasLimit ? allowed - Number(losesLastGuess) : Math.min(allowed, LIMIT);
  const games = await Promise.all(Array.from({ length: most }, (_, at) => winIn(referee, setup, at + 1)));
  const won = games.filter(({ isWon }) => isWon);
  if (won.length === 0) return undefined;
  const labelled = won.map(({ ending }) => scoreIn(ending));
  // A label may stand nearer to a fixed number, such as the most that can be scored, than to the score itself.
  const isBesideTheScore =
    new Set(labelled).size === 1 && labelled[0] !== undefined && changingNumber(won, allowed, namesScore).length > 0;
  const isLabelled = labelled.some((score) => score !== undefined) && !isBesideTheScore;
  // Numbers can be matched up by position only between endings of one kind.
  const alike = isLabelled || !late ? won : won.filter(({ game }) => game.wantsMore);
  const scores = isLabelled ? labelled : changingNumber(alike, allowed, isBesideTheScore ? namesScore : () => true);
  return { setup, isLabelled, wins: alike.map((win, at) => ({ ...win, score: scores[at] })) };
});

/** The number in the ending that changes with the attempts, and is neither their count nor those left. */
function changingNumber(
  wins: readonly WonGame[],
  allowed: number,
  isCandidate: (line: string) => boolean,
): (number | undefined)[] {
  const rows = wins.map(({ ending }) =>
    linesOf(withoutAttempts(ending))
      .filter((line) => isCandidate(line) && !/second|time|guesses (?:were|made)|history/.test(line))
      .flatMap(numbersIn)
      .reverse(),
  );
  const columns = (rows[0] ?? []).map((_, at) => rows.map((row) => row[at]));
  const isScore = (column: readonly (number | undefined)[]): boolean => {
    const isSteady = (sign: number) =>
      new Set(column.map((value, at) => Number(value) + sign * (wins[at]?.attempts ?? 0))).size === 1;
    const isAttemptsLeft = isSteady(1) && column[0] === allowed - (wins[0]?.attempts ?? 0);
    const isGuess = column.every((value, at) => wins[at]?.game.steps.includes(value ?? ""));
    return !column.includes(undefined) && !isSteady(0) && !isSteady(-1) && !isAttemptsLeft && !isGuess;
  };
  return columns.find(isScore) ?? [];
}
