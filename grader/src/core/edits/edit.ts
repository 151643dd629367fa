import type { EditKind, FixEdit } from "../result/types.ts";
import type { Change, Code, Edit, Span } from "../syntax/types.ts";

/** One step is roughly a doubling. `glaring` is for code that looks wrong whatever the program is for. */
export const odds = { glaring: 10, common: 7, likely: 6, plausible: 5, possible: 4, rare: 3, remote: 2 } as const;

export const put = ({ start, end }: Span, text: string): Change => ({ start, end, text });
export const insert = (at: number, text: string): Change => ({ start: at, end: at, text });

/** The first change is at the slip. */
export function edit(code: Code, kind: EditKind, likelihood: number, first: Change, ...others: Change[]): Edit {
  const changes = [first, ...others].toSorted((a, b) => a.start - b.start || a.end - b.end);
  return { kind, file: code.path, line: code.lineAt(first.start), changes, odds: likelihood };
}

/** `text` with the edit made. Given a span, only that part of it. */
export function applyEdit(text: string, { changes }: Pick<Edit, "changes">, span?: Span): string {
  let at = span?.start ?? 0;
  let edited = "";
  for (const change of changes) {
    edited += text.slice(at, change.start) + change.text;
    at = change.end;
  }
  return edited + text.slice(at, span?.end);
}

/** The edit as a result holds it: whole lines before and after, less the indentation that they share. */
export function describeEdit(text: string, { file, changes }: Edit): FixEdit[] {
  const stretches: (Span & { changes: Change[] })[] = [];
  for (const change of changes) {
    const start = change.start === 0 ? 0 : text.lastIndexOf("\n", change.start - 1) + 1;
    const takesWholeLines = change.end > change.start && text[change.end - 1] === "\n" && change.text === "";
    const end = takesWholeLines ? change.end : change.end + text.slice(change.end).search(/\r?\n|$/);
    const last = stretches.at(-1);
    if (last && start < last.end) Object.assign(last, { end, changes: [...last.changes, change] });
    else stretches.push({ start, end, changes: [change] });
  }
  return stretches.map((stretch) => {
    const from = text.slice(stretch.start, stretch.end).replace(/\r?\n$/, "");
    const to = applyEdit(text, stretch, stretch);
    const indent = /^[ \t]*/.exec(from)?.[0] ?? "";
    const shared = to === "" || /^[ \t]*/.exec(to)?.[0] === indent ? indent.length : 0;
    const line = text.slice(0, stretch.start).split("\n").length;
    return { file, line, from: from.slice(shared), to: to.slice(shared) };
  });
}
