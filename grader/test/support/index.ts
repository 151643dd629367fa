export { proveCourse } from "../../src/authoring/prove.ts";
export { corpusOf, departures, verdictsOf } from "./corpus.ts";
export { checksOf, gradePath, gradeText, submissionOf, testOptions, withText } from "./grading.ts";
