import { diffArrays } from "diff";
import type { SimilarPair, SourceFile } from "../core/result/types.ts";

export interface NumberedLine {
  file: string;
  number: number;
  text: string;
}

export interface AlignedRow {
  left?: NumberedLine;
  right?: NumberedLine;
  isMatch: boolean;
}

type Stretch = SimilarPair["matches"][number]["left"];

const mostLines = 2000;

/**
 * Two programs in rows, each matching stretch beside its twin. The left keeps its order. On the right a stretch that
 * was moved comes out of order, with the unmatched lines that follow it.
 */
export function alignedLines(
  leftFiles: readonly SourceFile[],
  rightFiles: readonly SourceFile[],
  matches: SimilarPair["matches"],
): AlignedRow[] {
  const [left, right] = [linesOf(leftFiles), linesOf(rightFiles)];
  const taken = new Set<NumberedLine>();
  const free = (lines: readonly NumberedLine[], { file, lines: [first, last] }: Stretch): NumberedLine[] =>
    lines.filter((line) => line.file === file && line.number >= first && line.number <= last && !taken.has(line));
  const size = ({ left: { lines } }: SimilarPair["matches"][number]): number => lines[1] - lines[0];
  // Stretches overlap at their ends, where the longer keeps the lines.
  const blocks = matches
    .toSorted((a, b) => size(b) - size(a))
    .flatMap((match) => {
      const block = { left: free(left, match.left), right: free(right, match.right) };
      if (block.left.length === 0 || block.right.length === 0) return [];
      for (const line of [...block.left, ...block.right]) taken.add(line);
      return block;
    });
  const unmatchedAfter = (lines: readonly NumberedLine[], last?: NumberedLine): NumberedLine[] => {
    const rest = lines.slice(last ? lines.indexOf(last) + 1 : 0);
    const end = rest.findIndex((line) => taken.has(line));
    return end < 0 ? rest : rest.slice(0, end);
  };
  const place = (block: (typeof blocks)[number]): number => left.indexOf(block.left[0] as NumberedLine);
  return [
    ...paired(unmatchedAfter(left), unmatchedAfter(right), false),
    ...blocks
      .sort((a, b) => place(a) - place(b))
      .flatMap((block) => [
        ...paired(block.left, block.right, true),
        ...paired(unmatchedAfter(left, block.left.at(-1)), unmatchedAfter(right, block.right.at(-1)), false),
      ]),
  ];
}

function linesOf(files: readonly SourceFile[]): NumberedLine[] {
  return files
    .flatMap(({ path, text }) =>
      text
        .replace(/\r?\n$/, "")
        .split(/\r?\n/, mostLines)
        .map((line, at) => ({ file: path, number: at + 1, text: line })),
    )
    .slice(0, mostLines);
}

/** Lines of one shape go in one row, so that an added comment does not shift the rest. */
function paired(left: readonly NumberedLine[], right: readonly NumberedLine[], isMatch: boolean): AlignedRow[] {
  const shapeOf = ({ text }: NumberedLine): string =>
    text.replace(/"[^"]*"|'[^']*'|[\p{L}\p{N}_]+/gu, "x").replace(/[\s{};]/g, "");
  const changes = diffArrays(left.map(shapeOf), right.map(shapeOf), { maxEditLength: 200 }) ?? [];
  const rows: AlignedRow[] = [];
  const [lefts, rights] = [[...left], [...right]];
  const add = (fromLeft: number, fromRight: number): void => {
    const [some, others] = [lefts.splice(0, fromLeft), rights.splice(0, fromRight)];
    for (let at = 0; at < Math.max(some.length, others.length); at += 1) {
      rows.push({ left: some[at], right: others[at], isMatch });
    }
  };
  let [removed, added] = [0, 0];
  for (const change of changes) {
    if (change.removed) removed += change.count;
    else if (change.added) added += change.count;
    else {
      add(removed, added);
      add(change.count, change.count);
      [removed, added] = [0, 0];
    }
  }
  add(lefts.length, rights.length);
  return rows;
}
