import type { Draft } from "../draft.ts";
import { type Fault, fault } from "../fault.ts";
import { changeDraw } from "../roles.ts";
import {
  afterLoss,
  afterWin,
  all,
  always,
  easy,
  hard,
  laterRound,
  medium,
  onAttempts,
  rounds,
  secretAtAnEnd,
  thirdRound,
} from "../situations.ts";

const range = { guess: "secret.range", thinking: "random.secret", "very-close": "game.secret" };
const seeded = { ...range, guess: "secret.seeded" };
const hidden = { guess: "secret.hidden", "very-close": "game.secret" };
const kept = { guess: "loop.same-secret", thinking: "game.*", "very-close": "game.*" };

const draws = (value: string) => (draft: Draft, when: string) => {
  draft.need(!draft.original.has("bounds"));
  changeDraw(draft, when, value);
};

const skips = (numbers: string) => (draft: Draft, when: string) => {
  draft.need(!draft.original.has("bounds"));
  changeDraw(draft, all(when, numbers), "$secret + 1");
};

const wrongTops = { "misses-the-top": "1 + below($top - 1)", "passes-the-top": "1 + below($top + 1)" };

const otherWrongRanges = {
  "draws-zero-too": draws("below($top + 1)"),
  "misses-one": draws("2 + below($top - 1)"),
  "draws-only-even-numbers": draws("2 + 2 * below(quotient($top, 2))"),
  "never-draws-13": skips("$secret == 13"),
  "never-draws-round-numbers": skips("$secret % 10 == 0 && $secret < $top"),
  "never-draws-next-to-the-top": skips("$secret == $top - 1"),
};

const moves = (value: string) => (draft: Draft, when: string) => {
  draft.need(draft.original.has("draw"));
  draft.at("beforePrompt", draft.when(all("my.turn > 0", when), draft.set("secret", value)));
};

const seeding = /\b(?:std::)?srand(?:om)?\(.*\);/;

export const secretFaults: Fault[] = [
  fault("range-one-too-low", range, [always, laterRound], draws("below($top)")),
  ...Object.entries(wrongTops).flatMap(([name, value]) => [
    fault(name, range, [always, ...rounds], draws(value)),
    fault(name, { guess: "difficulty.easy" }, [easy], draws(value)),
    fault(name, { guess: "difficulty.medium secret.range" }, [medium], draws(value)),
    fault(name, { guess: "difficulty.hard" }, [hard], draws(value)),
  ]),
  ...Object.entries(otherWrongRanges).flatMap(([name, edit]) => [
    fault(name, range, [always], edit),
    fault(name, { guess: "secret.range difficulty.easy" }, [easy], edit),
    fault(name, { guess: "secret.range difficulty.hard" }, [hard], edit),
  ]),
  fault("ignores-the-level", { guess: "difficulty.easy" }, [easy], draws("1 + below(100)")),
  fault("ignores-the-level", { guess: "difficulty.hard" }, [hard], draws("1 + below(100)")),
  fault("draws-from-half-the-range", { "very-close": "game.secret" }, [always, ...rounds], draws("1 + below(50)")),

  fault("never-draws", { ...range, guess: "secret.draws" }, [always], draws("42"), "difficulty.* replay.new-secret"),
  fault("never-seeds", seeded, [always], (draft) => draft.replace(seeding, () => "")),
  fault(
    "seeds-with-a-constant",
    seeded,
    [always],
    (draft) => {
      if (draft.original.file.endsWith(".py")) draft.at("start", "random.seed(42)");
      else if (draft.original.file.endsWith(".java")) draft.replace(/new Random\(\)/, () => "new Random(42)");
      else draft.replace(seeding, (call) => call.replace(/\(.*/, "(42);"));
    },
    "replay.new-secret",
  ),
  fault(
    "keeps-the-last-secret",
    { "very-close": "replay.new-secret" },
    [laterRound, afterWin, afterLoss, thirdRound],
    draws("my.secretBefore"),
  ),

  fault("prints-the-secret", hidden, [always, easy, hard, ...rounds], (draft, when) =>
    draft.at("afterDraw", draft.when(when, draft.say("debug: {$secret}"))),
  ),
  fault("prints-the-secret-after-a-miss", hidden, [...onAttempts(1, 3, 6), hard], (draft, when) =>
    draft.at("beforePrompt", draft.when(all("my.turn > 0", when), draft.say("[{$secret}]"))),
  ),

  fault(
    "draws-again-after-a-miss",
    kept,
    [always, easy, hard, ...onAttempts(1, 3, 6), ...rounds],
    moves("$bottom + below($top - $bottom + 1)"),
  ),
  fault(
    "secret-creeps-up",
    kept,
    [always, ...onAttempts(4)],
    moves("$bottom + ($secret - $bottom + 1) % ($top - $bottom + 1)"),
    "limit.last-guess limit.reveals score.* report.*",
  ),
  fault("secret-dodges-a-near-miss", kept, [always], (draft) =>
    moves("$bottom + below($top - $bottom + 1)")(draft, "my.gap <= 2"),
  ),
  fault("secret-leaves-the-end", kept, secretAtAnEnd, moves("quotient($top, 2)")),
];
