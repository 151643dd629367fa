import { main } from "../grader/src/cli/main.ts";
import { installation } from "./installation.ts";

// Should the event loop run dry before the command has ended, that is a fault and not a pass.
process.exitCode = 2;
main(installation, process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
