import type { NewerFeature } from "../../core/program/newer.ts";

/** A name that a module or a type lacks, whether it is imported or reached with a dot. */
function added(since: string, owner: string, names: string): NewerFeature {
  const byDot = `'(?:${owner})'(?: object)? has no attribute '(${names})'`;
  return { since, complaint: new RegExp(`${byDot}|cannot import name '(${names})' from '(?:${owner})'`) };
}

/** Python shows the line that it could not read, then a caret, then the error. */
function syntax(since: string, name: string, line: string): NewerFeature {
  return { since, name, complaint: new RegExp(String.raw`^ +${line}.*\n(?:.*\^.*\n)?SyntaxError`, "m") };
}

/** The syntax of 3.12 is not here, since the probe reads it on any version. */
export const newerFeatures: readonly NewerFeature[] = [
  syntax("3.10", "match", String.raw`match\b[^=\n]*:\s*(?:#|$)`),
  syntax("3.11", "except*", String.raw`except\s*\*`),
  syntax("3.14", "except A, B", String.raw`except\s+[\w.]+\s*,\s*(?:\w+\.)*[A-Z][\w., ]*:`),
  syntax("3.14", 't"…"', String.raw`(?:[^"'\n]*[(,= ])?t["']`),
  syntax("3.15", "lazy import", String.raw`lazy\s+(?:import|from)\b`),
  { since: "3.10", name: "int | None", complaint: /unsupported operand type\(s\) for \|: '(?:type|types\.\w+)' and/ },
  {
    since: "3.10",
    complaint:
      /(dataclass|field)\(\) got an unexpected keyword argument '(?:slots|kw_only)'|(zip)\(\) takes no keyword/,
  },
  { since: "3.11", complaint: /No module named '(tomllib)'|name '(ExceptionGroup)' is not defined/ },
  { since: "3.14", complaint: /No module named '(annotationlib|compression|string\.templatelib)'/ },
  added("3.10", "typing|itertools|int", "TypeAlias|TypeGuard|ParamSpec|Concatenate|pairwise|bit_count"),
  added("3.11", "typing", "Self|Never|LiteralString|Required|NotRequired|assert_never|assert_type|reveal_type"),
  added(
    "3.11",
    "enum|datetime|math|asyncio|contextlib",
    "StrEnum|ReprEnum|verify|UTC|cbrt|exp2|TaskGroup|timeout|Runner|chdir",
  ),
  added(
    "3.12",
    "typing|itertools|random|math|int",
    "override|TypeAliasType|batched|binomialvariate|sumprod|is_integer",
  ),
  added("3.13", "typing|copy|warnings|math|os", "ReadOnly|TypeIs|NoDefault|replace|deprecated|fma|process_cpu_count"),
  added("3.14", "uuid|functools|heapq|datetime\\.(?:date|time)", "uuid[678]|Placeholder|heap\\w+_max|strptime"),
];
