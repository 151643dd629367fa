import { join } from "node:path";
import { testCorpus, testProof } from "@hilo/grader/course-tests";
import { thinking } from "../course.ts";

testProof(thinking);
testCorpus(thinking, join(import.meta.dirname, "corpus"));
