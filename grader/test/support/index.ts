export { corpusOf, departures, verdictsOf } from "./corpus.ts";
export { checksOf, gradePath, gradeText, submissionOf, testOptions, withText } from "./grading.ts";
