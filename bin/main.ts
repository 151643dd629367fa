import { main } from "../grader/src/cli/main.ts";
import { installation } from "./installation.ts";

process.exitCode = await main(installation, process.argv.slice(2));
