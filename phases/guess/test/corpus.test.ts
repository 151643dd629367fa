import { join } from "node:path";
import { testCorpus } from "@hilo/grader/course-tests";
import { guess } from "../course.ts";

testCorpus(guess, join(import.meta.dirname, "corpus"));
