import { testProof } from "@hilo/grader/course-tests";
import { guess } from "../../guess/course.ts";

testProof(guess, "limit");
