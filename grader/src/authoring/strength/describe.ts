import type { Mutation, Survivor } from "./mutants.ts";

export function describeMutation({ tried, survivors }: Mutation): string[] {
  const section = (heading: string, some: readonly Survivor[]): string[] =>
    some.length > 0 ? ["", heading, ...some.flatMap(describe)] : [];
  return [
    `The checks catch ${tried - survivors.length} of ${tried} mutants, which are copies of the reference with one small change.`,
    ...section(
      "These survive, and need not:",
      survivors.filter(({ remedy }) => remedy),
    ),
    ...section(
      "These survive with no known way to catch them. Some may be right:",
      survivors.filter(({ remedy }) => !remedy),
    ),
  ];
}

function describe({ line, edits, remedy }: Survivor): string[] {
  const marked = (sign: string, text: string): string[] =>
    text ? text.split("\n").map((each) => `    ${sign} ${each.trim()}`) : [];
  return [
    `  ${edits[0]?.file}:${line}`,
    ...edits.flatMap(({ from, to }) => [...marked("-", from), ...marked("+", to)]),
    ...(remedy ? [`    ${remedy}`] : []),
  ];
}
