import { join } from "node:path";
import { testCorpus } from "@hilo/grader/course-tests";
import { guess } from "../course.ts";

// A guess that gets no answer also breaks a rule of phase 2 or 3, since those hold on every attempt.
testCorpus(guess, join(import.meta.dirname, "corpus"), ["loop.transcript"]);
