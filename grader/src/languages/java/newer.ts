import type { NewerFeature } from "../../core/program/newer.ts";
import { topLevelOf } from "./files.ts";

/** Methods that a class of the JDK's has gained. javac names the class two lines below the method. */
function added(since: string, owners: string, names: string): NewerFeature {
  const owner = String.raw`\s+location: .*\b(?:${owners})\b`;
  return { since, complaint: new RegExp(String.raw`symbol: +method (${names})\(.*\n${owner}`) };
}

export const newerFeatures: readonly NewerFeature[] = [
  { since: "21", name: "a pattern in a switch", complaint: /(?:patterns|null) in switch \w+ (?:are|is) a preview/ },
  {
    since: "21",
    name: "a record pattern",
    complaint: /error: /,
    code: /\b(?:instanceof|case)\s+[A-Z][\w.]*\(\s*[\w.<>]+\s+\w+\s*[,)]/,
  },
  {
    since: "21",
    name: "case … when",
    complaint: /error: /,
    code: /\bcase\s+[A-Z][\w.]*\s+\w+\s+when\b/,
  },
  { since: "22", name: "_ as a name", complaint: /'_' is a keyword|unnamed variables are a preview/ },
  { since: "25", name: "import module", complaint: /error: /, code: /^\s*import\s+module\s+[\w.]+\s*;/m },
  {
    since: "25",
    name: "IO",
    complaint: /symbol: +(?:variable|class) IO\n|IO is a preview API/,
    code: /\bIO\.(?:print|println|readln|\*)/,
  },
  {
    since: "25",
    name: "code before super(…)",
    complaint: /call to (?:super|this) must be first statement|flexible constr/,
  },
  { since: "19", name: "Thread.sleep(Duration)", complaint: /Duration cannot be converted to long|sleep\(Duration\)/ },
  added("21", "List|ArrayList|LinkedHashSet", "getFirst|getLast|addFirst|addLast|removeFirst|removeLast|reversed"),
  added(
    "21",
    "Math|StringBuilder|Thread|Executors",
    "clamp|repeat|ofVirtual|ofPlatform|startVirtualThread|newVirtual\\w+",
  ),
  added("19", "Math|Locale|Random", "ceilDiv|ceilMod|of|from"),
  added("22", "Console", "isTerminal"),
];

const compactSource: NewerFeature = { since: "25", name: "a main method outside any class", complaint: /error: / };

/** An older javac gives a compact source file the same errors as a stray brace, so the code has to tell them apart. */
export function featuresFor(code: string): readonly NewerFeature[] {
  return /\bvoid\s+main\s*\(/.test(topLevelOf(code) ?? "") ? [compactSource, ...newerFeatures] : newerFeatures;
}
