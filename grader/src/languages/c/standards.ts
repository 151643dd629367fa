// A student's own compiler may take a later or an earlier standard by default than the one that we try first.
import type { NewerFeature } from "../../core/program/newer.ts";
import type { Dialect } from "./dialect.ts";

/** The words of C23 that a compiler before GCC 13 lacks even under that standard, in their nearest older form. */
const c23Words: Readonly<Record<string, string>> = {
  nullptr: "((void *)0)",
  constexpr: "const",
  static_assert: "_Static_assert",
  alignof: "_Alignof",
  thread_local: "_Thread_local",
  auto: "__auto_type",
};

/** The dialect that may get past these errors, if there is one. */
export function otherStandardFor(dialect: Dialect, output: string, code: string): Dialect | undefined {
  if (dialect.name === "C") {
    const words = Object.entries(c23Words).filter(([word]) => new RegExp(`\\b${word}\\b`).test(code));
    const isC23 = words.length > 0 || /\d'\d|\[\[|\btypeof_unqual\b|c2x|c23/i.test(code + output);
    return isC23 ? { ...dialect, standard: "gnu2x", macros: words.map((pair) => pair.join("=")) } : undefined;
  }
  const errors = output.match(/ error: .*/g)?.join("\n") ?? "";
  if (/is ambiguous|redeclared as different/.test(errors) || /\b(concept|requires)\s*[=;,]|\bgets\s*\(/.test(code)) {
    return { ...dialect, standard: /\bgets\s*\(/.test(code) ? "gnu++11" : "gnu++14" };
  }
  return /no member|not a member|has not been declared|does not name a|c\+\+2[3b]|literal operator/i.test(output)
    ? { ...dialect, standard: "gnu++2b" }
    : undefined;
}

const headers = (since: string, names: string): NewerFeature => ({
  since,
  complaint: new RegExp(`fatal error: '?(${names})(?:: No such|' file not found)`),
});
const members = (since: string, names: string): NewerFeature => ({
  since,
  complaint: new RegExp(
    `error: (?:[‘'](${names})[’'] (?:is not a member of|in namespace) [‘']std|.*no member named '(${names})' in namespace 'std)`,
  ),
});
/** By the line of code that the compiler quotes under its error. */
const syntax = (since: string, name: string, line: string): NewerFeature => ({
  since,
  name,
  complaint: new RegExp(`error: .*\\n.*${line}`),
});

/** With the version of GCC that first has each. */
export const newerFeatures: readonly NewerFeature[] = [
  headers("12", "expected|spanstream|stacktrace"),
  headers("13", "format|stdfloat"),
  headers("14", String.raw`print|generator|stdbit\.h|stdckdint\.h`),
  headers("15", String.raw`flat_map|flat_set|stdcountof\.h`),
  headers("16", "mdspan|inplace_vector"),
  members(
    "13",
    "format|vformat|format_to|zip|enumerate|repeat|chunk|stride|contains|fold_left|zoned_time|current_zone",
  ),
  members("14", "print|println|to"),
  members("15", "concat"),
  {
    since: "13",
    name: "constexpr",
    complaint: /error: .*(?:integer constant|initializer element is not|variably modified|variable-sized object)/,
    code: /\bconstexpr\b/,
  },
  syntax("13", "enum … : type", String.raw`\benum\b[\w ]*: *\w[\w ]*(?:\{|$)`),
  syntax("14", "_BitInt", String.raw`\b_BitInt\b`),
  syntax("14", "this as a parameter", String.raw`\(\s*this\s+\w`),
  syntax("15", "#embed", String.raw`#\s*embed\b`),
];
