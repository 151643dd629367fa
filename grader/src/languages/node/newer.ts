import type { NewerFeature } from "../../core/program/newer.ts";

const functions = (since: string, names: string): NewerFeature => ({
  since,
  complaint: new RegExp(`TypeError: .*?(${names}) is not a function`),
});
const globals = (since: string, names: string): NewerFeature => ({
  since,
  complaint: new RegExp(`ReferenceError: (${names}) is not defined`),
});

/** `using` and the functions that the probe lends are not here, since they work on any version. */
export const newerFeatures: readonly NewerFeature[] = [
  globals("21", "navigator"),
  globals("22", "Iterator|WebSocket"),
  globals("24", "(?:Async)?DisposableStack|Float16Array|URLPattern"),
  globals("26", "Temporal"),
  functions("22", String.raw`Array\.fromAsync|\bglobSync`),
  functions(
    "22",
    String.raw`\.(?:union|intersection|difference|symmetricDifference|is(?:Subset|Superset)Of|isDisjointFrom)`,
  ),
  functions(
    "22",
    String.raw`\.(?:keys|values|entries|matchAll)\(\.\.\.\)\.(?:map|filter|reduce|forEach|some|every|find|flatMap)|\.(?:toArray|take|drop)`,
  ),
  functions("24", String.raw`RegExp\.escape|Math\.f16round`),
  functions("26", String.raw`Math\.sumPrecise|\.getOrInsert(?:Computed)?`),
  { since: "22", complaint: /(?:No such built-in module: |Cannot find module ')(node:sqlite)/ },
  { since: "23", name: "(?i:…)", complaint: /Invalid regular expression: .*\(\?[ims-]+:/ },
];
