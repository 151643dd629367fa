import { type Fault, fault } from "../fault.ts";
import { changeDraw, changeTest } from "../roles.ts";
import { always, fromAttempts } from "../situations.ts";

const warning = { thinking: "warning.outside" };
const ownRange = { thinking: "own-range.used" };

const wrongWarnings = {
  "warns-only-below": "$guess < 1",
  "warns-only-above": "$guess > 100",
  "warns-of-1": "$guess <= 1 || $guess > 100",
  "warns-of-100": "$guess < 1 || $guess >= 100",
  "no-warning-for-0": "$guess < 0 || $guess > 100",
  "no-warning-for-101": "$guess < 1 || $guess > 101",
  "never-warns": "$guess < 1 && $guess > 100",
};

/** Each is right for the bounds 1 and 100, so only `own-range` can be at fault. */
const wrongDraws = {
  "secret-ignores-the-bounds": "1 + below(100)",
  "secret-ignores-the-lowest": "1 + below(highest)",
  "secret-overshoots-the-highest": "lowest + below(highest)",
  "secret-not-moved-to-the-lowest": "1 + below(highest - lowest + 1)",
};

const wrongOwnWarnings = {
  "warning-ignores-the-bounds": "$guess < 1 || $guess > 100",
  "warning-ignores-the-lowest": "$guess < 1 || $guess > highest",
  "warning-ignores-the-highest": "$guess < lowest || $guess > 100",
};

export const optionalFaults: Fault[] = [
  ...Object.entries(wrongWarnings).map(([name, test]) =>
    fault(name, warning, name === "never-warns" ? [always, ...fromAttempts(4)] : [always], (draft, when) => {
      draft.need(!draft.original.has("bounds"));
      changeTest(draft, when, "outside", test);
    }),
  ),
  fault("warning-ends-the-game", warning, [always], (draft) => {
    draft.need(draft.original.has("warning") && !draft.original.has("bounds"));
    draft.at(
      "afterRead",
      draft.when("$guess < 1 || $guess > 100", draft.say("Out of range!"), draft.do(draft.syntax.exit)),
    );
  }),
  ...Object.entries(wrongDraws).map(([name, value]) =>
    fault(name, ownRange, [always], (draft) => {
      draft.need(/lowest/);
      changeDraw(draft, "", value);
    }),
  ),
  ...Object.entries(wrongOwnWarnings).map(([name, test]) =>
    fault(name, ownRange, [always], (draft) => {
      draft.need(/lowest/);
      changeTest(draft, "", "outside", test);
    }),
  ),
];
