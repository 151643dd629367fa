// Preloaded into the grader, whose own peak cannot be told from its compilers' from outside.
process.on("exit", () => process.stderr.write(`\npeak-kb ${process.resourceUsage().maxRSS}\n`));
