// Judges what the three functions return and print.
import { type Diagnosis, fail, type Session, type Text } from "@hilo/grader";
import {
  claims,
  type Finding,
  firstFound,
  fits,
  holds,
  levels,
  numbersOf,
  type Observed,
  type OwnJudge,
  phrasesOf,
  placeholderIn,
  spanOf,
  usesOf,
} from "@hilo/referee";
import { type CallRequest, callOf, type Name, reportFunctions } from "./calls.ts";
import { causes, found } from "./findings.ts";

const parameters = ({ route }: Observed, name: Name): string =>
  ({
    checkGuess: "guess, number",
    chooseDifficulty: "",
    printGameReport: `number, attempts, ${route.rules.score ? "score, " : ""}won`,
  })[name];

interface Call {
  /** As a student would write it. */
  text: string;
  session: Session;
  value: number | null;
  output: string;
}

type FunctionCheck = (observed: Observed, afterSetUp: boolean, seed: number) => Promise<Finding>;

export const checkGuessWorks = functionCheck("checkGuess", judgeCheckGuess);
export const chooseDifficultyWorks = functionCheck("chooseDifficulty", judgeChooseDifficulty);
export const printGameReportWorks = functionCheck("printGameReport", judgePrintGameReport);

/** A right function may lean on a table or a reader that `main` makes ready, so it gets a second try with those. */
function functionCheck(name: Name, check: FunctionCheck): OwnJudge {
  return async (observed, { seed }) => {
    const alone = await check(observed, false, seed);
    if (causeOf(alone) === causes["function-missing"]) return alone;
    if (usesOf(observed.route, reportFunctions[name].names).length === 0)
      return failWith(found.neverCalled(name), causes["function-never-called"]);
    const later = alone.status === "pass" ? alone : await check(observed, true, seed);
    return later.status === "pass" || (causeOf(later) && !causeOf(alone)) ? later : alone;
  };
}

const causeOf = (finding: Finding): Diagnosis | undefined =>
  finding.status === "fail" ? finding.diagnosis : undefined;

/** From 81 to 97, which is no other number of a report. */
const secretFor = (seed: number): number => 81 + (Math.abs(seed) % 17);

function judgeCheckGuess(observed: Observed, afterSetUp: boolean, seed: number): Promise<Finding> {
  const secret = secretFor(seed) - 20;
  return firstFound([secret - 12, secret + 10, secret, secret - 1, secret + 1], (guess) =>
    judgeCall(observed, { name: "checkGuess", args: [guess, secret], afterSetUp }, (call) => {
      const wanted = Math.sign(guess - secret);
      if (call.value === wanted) return undefined;
      if (call.value === -wanted) return wrongValue(call, wanted, causes["signs-reversed"]);
      return wrongValue(call, wanted, call.value === guess - secret ? causes["returns-the-difference"] : undefined);
    }),
  );
}

function judgeChooseDifficulty(observed: Observed, afterSetUp: boolean): Promise<Finding> {
  return firstFound(levels, (level) =>
    judgeCall(observed, { name: "chooseDifficulty", args: [], level, afterSetUp }, (call) => {
      const [, top] = spanOf(observed.route.rules, { level });
      if (call.session.turns.length < 2) return failCall(call, found.doesNotAsk(call.text));
      return call.value === top
        ? undefined
        : wrongValue(call, top, call.value === level ? causes["returns-the-choice"] : undefined);
    }),
  );
}

/** Where the score is not taught, the function may take one or not. */
async function judgePrintGameReport(observed: Observed, afterSetUp: boolean, seed: number): Promise<Finding> {
  const values = [secretFor(seed), 6];
  const withScore = () => judgeReport(observed, [...values, 45], afterSetUp);
  if (observed.route.rules.score) return withScore();
  const plain = await judgeReport(observed, values, afterSetUp);
  return plain.status === "fail" && (await withScore()).status === "pass" ? holds : plain;
}

function judgeReport(observed: Observed, values: readonly number[], afterSetUp: boolean): Promise<Finding> {
  const { route } = observed;
  let ofWin: ReturnType<typeof phrasesOf> = [];
  return firstFound(route.rules.attempts ? [true, false] : [true], (won) =>
    judgeCall(observed, { name: "printGameReport", args: [...values, won], afterSetUp }, (call) => {
      const phrases = phrasesOf(call.output);
      const shown = numbersOf(route, phrases);
      const labels = [["secret"], ["attempts"], ["score", "total"]];
      const isInPlace = (value: number, at: number) =>
        shown.some(
          (each) =>
            each.value === value && !labels.some((other, place) => place !== at && other.includes(each.label ?? "")),
        );
      const lacking = values.slice(0, won && route.rules.score ? 3 : 2).find((value, at) => !isInPlace(value, at));
      if (lacking !== undefined)
        return failCall(call, found.valueNotReported(call.text, lacking), placeholderIn(call.output));
      if (won) {
        ofWin = phrases;
        return undefined;
      }
      // What both results print, such as a heading, says nothing about either.
      const only = (own: typeof phrases, other: typeof phrases) =>
        own.filter(({ shape }) => other.every((each) => each.shape !== shape));
      const says = (some: typeof phrases, claim: "win" | "loss") =>
        some.some(({ text }) => claims(route.lexicon, text, claim));
      const [wonOnly, lostOnly] = [only(ofWin, phrases), only(phrases, ofWin)];
      const isContrary =
        (says(wonOnly, "loss") && !says(wonOnly, "win")) || (says(lostOnly, "win") && !says(lostOnly, "loss"));
      return isContrary || wonOnly.length + lostOnly.length === 0
        ? failCall(call, found.wonIgnored(call.text))
        : undefined;
    }),
  );
}

async function judgeCall(
  observed: Observed,
  request: CallRequest,
  judge: (call: Call) => Finding | undefined,
): Promise<Finding | undefined> {
  const { name, args } = request;
  const session = await callOf(observed, request);
  const { call, ending, turns } = session;
  const text = `${name}(${args.join(", ")})`;
  const output = turns.map((turn) => turn.output).join("\n");
  const signature = `${name}(${parameters(observed, name)})`;
  switch (call?.kind) {
    case "returned":
      return judge({ text, session, value: call.value, output }) ?? holds;
    case "missing":
      return failWith(found.noFunction(signature), causes["function-missing"]);
    case "other-parameters":
      return failWith(found.otherParameters(signature), causes["function-parameters-differ"]);
    case "out-of-reach":
      return { status: "skip", message: found.outOfReach(name), review: true };
    default:
      // The report is the last thing that a game does, so it may end the program.
      if (name === "printGameReport" && ending.kind === "finished")
        return judge({ text, session, value: null, output }) ?? holds;
      if (needsMain(observed, request, session))
        return { status: "skip", message: found.needsMain(text), review: true };
      return failCall({ session }, found.didNotReturn(text));
  }
}

/** Whether a menu that gives this level its range in the game breaks when called alone, for want of what `main` sets up. */
function needsMain({ route, scenes }: Observed, { level }: CallRequest, { ending, turns }: Session): boolean {
  const { range } = scenes.find(({ place }) => level && place.level === level) ?? {};
  const hasEnded = ending.kind === "crashed" || ending.kind === "finished";
  return hasEnded && turns.length <= 2 && range !== undefined && fits(range, spanOf(route.rules, { level }));
}

function wrongValue(call: Call, wanted: number, diagnosis: Diagnosis | undefined): Finding {
  if (call.value === null) return failCall(call, found.returnsNoNumber(call.text, wanted));
  return failCall(call, found.returns(call.text, call.value, wanted), diagnosis);
}

const failWith = (message: Text, diagnosis: Diagnosis): Finding => fail(message, { diagnosis });

function failCall({ session }: Pick<Call, "session">, message: Text, diagnosis?: Diagnosis): Finding {
  const hasSomethingToShow = session.ending.kind !== "finished" || session.turns.some(({ output }) => output !== "");
  return fail(message, { diagnosis, evidence: hasSomethingToShow ? { session } : undefined });
}
