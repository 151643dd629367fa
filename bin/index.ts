export { catalogue } from "../grader/src/index.ts";
