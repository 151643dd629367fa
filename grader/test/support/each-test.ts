import { aroundEach } from "vitest";
import { currentTest } from "./tools.ts";

// Tests may run at the same time, so a helper cannot otherwise tell which one called it.
aroundEach((run, { task }) => currentTest.run(task.context, run));
