import { main } from "../grader/src/cli/main.ts";
import { installation } from "./installation.ts";

/** What run-bundle.js passes in. It runs before the bundle, so it has no library to write its cache with. */
declare const launcher: { keepCompiled?(write: (path: string, contents: Buffer) => void): void };

if (launcher.keepCompiled) {
  void import("write-file-atomic").then(({ default: { sync } }) =>
    launcher.keepCompiled?.((path, contents) => sync(path, contents, { fsync: false })),
  );
}

// Should the event loop run dry before the command has ended, that is a fault and not a pass.
process.exitCode = 2;
main(installation, process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
