import {
  compareWording,
  noLongGame,
  noSecret,
  type OwnJudge,
  perform,
  shownBy,
  transcriptOf,
  turnsOf,
  unseenUntil,
} from "@hilo/referee";

export const gameIsExact: OwnJudge = async (observed, context) => {
  const unseen = noLongGame(observed);
  if (unseen) return unseen;
  const { round, expected } = await perform(observed, transcriptOf(context, "game", "game"), { detours: false });
  return compareWording(observed.route, context, {
    expected,
    printed: turnsOf(observed.route, round),
    exhibit: shownBy(round),
  });
};

export const farewellIsExact: OwnJudge = (observed, context) => {
  const { route, replays } = observed;
  const { first } = replays.find((each) => each.first.game.offerTurn !== undefined) ?? replays[0] ?? {};
  if (!first) return noSecret(observed) ?? unseenUntil("right");
  const { session, offerTurn, guesses } = first.game;
  const declined = session.turns.findLastIndex(({ input }, turn) => turn >= (offerTurn ?? turn + 1) && input);
  const printed = session.turns.slice(declined < 0 ? (offerTurn ?? guesses.at(-1)?.turn) : declined);
  const expected = transcriptOf(context, "replay", "replay").turns;
  return compareWording(route, context, {
    expected,
    printed,
    exhibit: shownBy(first),
    excuses: (_, turn) => turn === 0,
  });
};
