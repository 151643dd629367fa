export { findLines } from "../../src/core/lines/find.ts";
export { firstFailure, fixOf } from "../../src/core/result/summary.ts";
export { gradeRecorded } from "../../src/grading/grade-submission.ts";
export { corpusOf, departures, verdictsOf } from "./corpus.ts";
export { blankedOut, checksOf, gradePath, gradeText, submissionOf, testOptions, withText } from "./grading.ts";
