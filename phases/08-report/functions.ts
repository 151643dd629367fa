// Judges what the three functions return and print.
import { type Diagnosis, fail, type Outcome, pass, type Text } from "@hilo/grader";
import {
  claimsLoss,
  claimsWin,
  firstProblem,
  fits,
  type Game,
  type Level,
  levelTops,
  linesOf,
  mentionsSecret,
  numbersIn,
  placeholderIn,
  type Referee,
  rangeIn,
  scoreIn,
  seeded,
  shapeOf,
  showsAttempts,
  showsSecret,
  sourceOf,
  withPlainLabels,
} from "@hilo/referee";
import { type CallRequest, callOf, type Name, reportFunctions, reportValuesOf } from "./calls.ts";
import { causes, found } from "./findings.ts";

const signatures: Readonly<Record<Name, string>> = {
  checkGuess: "checkGuess(guess, number)",
  chooseDifficulty: "chooseDifficulty()",
  printGameReport: "printGameReport(number, attempts, score, won)",
};

interface Call {
  /** As a student would write it. */
  text: string;
  game: Game;
  value: number | null;
  output: string;
}

type FunctionCheck = (referee: Referee, afterSetUp: boolean) => Promise<Outcome>;

export const checkGuessWorks = aloneOrAfterSetUp(judgeCheckGuess);
export const chooseDifficultyWorks = aloneOrAfterSetUp(judgeChooseDifficulty);
export const printGameReportWorks = aloneOrAfterSetUp(judgePrintGameReport);

/** A right function may lean on a table or a reader that `main` makes ready, so it gets a second try with those. */
function aloneOrAfterSetUp(check: FunctionCheck): (referee: Referee) => Promise<Outcome> {
  return async (referee) => {
    const alone = await check(referee, false);
    if (alone.status === "pass" || causeOf(alone) === causes["function-missing"]) return alone;
    const later = await check(referee, true);
    return later.status === "pass" || (causeOf(later) && !causeOf(alone)) ? later : alone;
  };
}

function causeOf(outcome: Outcome): Diagnosis | undefined {
  return outcome.status === "fail" ? outcome.diagnosis : undefined;
}

function judgeCheckGuess(referee: Referee, afterSetUp: boolean): Promise<Outcome> {
  const secret = seeded(referee, "checkGuess", 21, 89);
  return firstProblem([secret - 12, secret + 10, secret, secret - 1, secret + 1], (guess) =>
    judgeCall(referee, { name: "checkGuess", args: [guess, secret], afterSetUp }, (call) => {
      const wanted = Math.sign(guess - secret);
      if (call.value === wanted) return undefined;
      if (call.value === -wanted) return wrongValue(call, wanted, causes["signs-reversed"]);
      const cause = call.value === guess - secret ? causes["returns-the-difference"] : undefined;
      return wrongValue(call, wanted, cause);
    }),
  );
}

function judgeChooseDifficulty(referee: Referee, afterSetUp: boolean): Promise<Outcome> {
  return firstProblem([1, 2, 3] as const, (level) =>
    judgeCall(referee, { name: "chooseDifficulty", args: [], level, afterSetUp }, (call) => {
      if (call.game.session.turns.length < 2) return failCall(call, found.doesNotAsk(call.text));
      if (call.value === levelTops[level]) return undefined;
      return wrongValue(call, levelTops[level], call.value === level ? causes["returns-the-choice"] : undefined);
    }),
  );
}

function judgePrintGameReport(referee: Referee, afterSetUp: boolean): Promise<Outcome> {
  const [secret, attempts, score] = reportValuesOf(referee);
  const shapes = new Set<string>();
  return firstProblem([true, false], (won) =>
    judgeCall(referee, { name: "printGameReport", args: [secret, attempts, score, won], afterSetUp }, (call) => {
      const { output } = call;
      const showsScore = (scoreIn(output) ?? numbersIn(output).find((each) => each === score)) === score;
      const lacks = (value: number) => failCall(call, found.valueNotReported(call.text, value), placeholderIn(output));
      if (!showsSecret(output, secret)) return lacks(secret);
      if (!showsAttempts(output, attempts)) return lacks(attempts);
      if (won && !showsScore) return lacks(score);
      const withoutSecret = linesOf(withPlainLabels(output))
        .filter((line) => !mentionsSecret(line, secret))
        .join("\n");
      const isContrary = won ? claimsLoss(output) && !claimsWin(output) : claimsWin(withoutSecret);
      shapes.add(shapeOf(output));
      return isContrary || (!won && shapes.size === 1) ? failCall(call, found.wonIgnored(call.text)) : undefined;
    }),
  );
}

async function judgeCall(
  referee: Referee,
  request: CallRequest,
  judge: (call: Call) => Outcome | undefined,
): Promise<Outcome | undefined> {
  const { name, args, level = 2 } = request;
  const { game, output } = await callOf(referee, request);
  const { call } = game.session;
  const text = `${name}(${args.join(", ")})`;
  switch (call?.kind) {
    case "returned":
      return judge({ text, game, value: call.value, output }) ?? pass();
    case "missing":
      return fail(found.noFunction(signatures[name]), { diagnosis: causes["function-missing"] });
    case "other-parameters":
      return fail(found.otherParameters(signatures[name]), { diagnosis: causes["function-parameters-differ"] });
    case "out-of-reach":
      return { status: "skip", message: found.outOfReach(name), review: true };
    default:
      // The report is the last thing that a game does, so it may end the program.
      if (name === "printGameReport" && game.session.ending.kind === "finished")
        return judge({ text, game, value: null, output }) ?? pass();
      if (name === "chooseDifficulty" && (await needsMain(referee, level, game)))
        return { status: "skip", message: found.needsMain(text), review: true };
      return failCall({ game }, found.didNotReturn(text));
  }
}

/** Whether a menu that gives this level its range in the game breaks when called alone, for want of what `main` sets up. */
async function needsMain(referee: Referee, level: Level, { session }: Game): Promise<boolean> {
  const hasEnded = session.ending.kind === "crashed" || session.ending.kind === "finished";
  const name = new RegExp(`\\b(?:${reportFunctions.chooseDifficulty.names.join("|")})\\b`, "g");
  const isUsed = (sourceOf(referee).match(name) ?? []).length > 1;
  if (!hasEnded || session.turns.length > 2 || !isUsed) return false;
  const range = await rangeIn(referee, level === 2 ? {} : { level });
  return range !== undefined && fits(range, 1, levelTops[level]);
}

function wrongValue(call: Call, wanted: number, diagnosis: Diagnosis | undefined): Outcome {
  if (call.value === null) return failCall(call, found.returnsNoNumber(call.text, wanted));
  return failCall(call, found.returns(call.text, call.value, wanted), diagnosis);
}

function failCall({ game: { session } }: Pick<Call, "game">, message: Text, diagnosis?: Diagnosis): Outcome {
  const hasSomethingToShow = session.ending.kind !== "finished" || session.turns.some(({ output }) => output !== "");
  return fail(message, { diagnosis, evidence: hasSomethingToShow ? { session } : undefined });
}
