import { answersOffer, type Level, type Setup, type Span, type Step } from "../reach/setup.ts";

/** One of the situations in which every rule must hold: a level, a range of the player's own, or a later round. */
export interface Place {
  level?: Level;
  bounds?: Span;
  /** The round that is played first. */
  after?: { setup: Setup; steps: readonly Step[] };
}

/** The setup in which this place's secret comes from this draw. */
export function setupAt({ after, ...place }: Place, draw: string): Setup {
  if (!after) return { ...place, draw };
  const { setup, steps } = after;
  const before = [...(setup.before ?? []), ...steps, "y"];
  const { redraws = [setup.draw] } = setup;
  const earlier = before.filter((step) => !answersOffer(step)).slice(1);
  return { ...setup, before, redraws: [...earlier.map((_, at) => redraws[at] ?? redraws.at(-1) ?? draw), draw] };
}
