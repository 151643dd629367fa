import { join } from "node:path";
import { testCorpus, testProof } from "@hilo/grader/course-tests";
import { veryClose } from "../course.ts";

testProof(veryClose);
testCorpus(veryClose, join(import.meta.dirname, "corpus"));
