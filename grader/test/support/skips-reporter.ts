/** Ends a run with each skipped test, under the reason for it. */
export default class SkipsReporter {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    const reasonOf = (test) => test.result().note ?? /\[(needs .*?)\]/.exec(test.fullName)?.[1];
    for (const reason of new Set(skipped.map(reasonOf).filter(Boolean))) {
      const names = skipped.filter((test) => reasonOf(test) === reason).map(({ fullName }) => `  ${fullName}`);
      console.log(
        `Skipped, since each ${reason}:\n${names.map((name) => name.split("\n")[0].slice(0, 160)).join("\n")}\n`,
      );
    }
  }
}
