import type { Text } from "../text/catalogue.ts";
import type { Evidence, Failure, Outcome } from "./types.ts";

export function pass(): Outcome {
  return { status: "pass" };
}

/** A pass that the grader cannot be sure of, which the instructor's report lists. */
export function passForReview(review: Text, evidence?: Evidence): Outcome {
  return { status: "pass", review, evidence };
}

/** `message` says what was seen. */
export function fail(message: Text, details: Omit<Failure, "message"> = {}): Outcome {
  return { status: "fail", message, ...details };
}

/** The behaviour cannot be observed until the check with this id passes. Earns no points. */
export function blocked(by: string): Outcome {
  return { status: "blocked", by };
}

/** There is nothing to judge. Loses no points. */
export function skip(message: Text): Outcome {
  return { status: "skip", message };
}
