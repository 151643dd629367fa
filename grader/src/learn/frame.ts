import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export interface Frame {
  header: readonly string[];
  body: string;
  /** The key help. It is the last thing to give way on a small terminal. */
  footer: readonly string[];
  /** The line between the body and the footer, told whether there is more to scroll to. */
  rule(more: { above: boolean; below: boolean }): string;
}

export interface Row {
  text: string;
  /** The row above is full, and this is the rest of its line. */
  isContinuation: boolean;
}

export interface Layout {
  rows: Row[];
  /** The scroll position, brought within the body. */
  top: number;
  /** The rows that the body has. */
  height: number;
}

/** Fits a frame to the terminal exactly, with the body scrolled to its row `top`. */
export function layOut(frame: Frame, size: { columns: number; rows: number }, top: number): Layout {
  const fold = (line: string): Row[] => foldBetweenWords(line, size.columns);
  const header = frame.header.flatMap(fold);
  const footer = frame.footer.flatMap(fold);
  // The body's prose is folded already. What is still too long is code or a command, which has to stay one line.
  const body = frame.body
    .trimEnd()
    .split("\n")
    .flatMap((line) => foldAtEdge(line, size.columns));
  const height = Math.max(1, size.rows - header.length - footer.length - 1);
  const first = Math.max(0, Math.min(top, body.length - height));
  const visible = Array.from({ length: height }, (_, row) => body[first + row] ?? blank);
  const [rule = blank] = fold(frame.rule({ above: first > 0, below: first + height < body.length }));
  const rows = [...header, ...detached(visible), rule, ...footer].slice(-size.rows);
  return { rows: detached(rows), top: first, height };
}

const wrap = (text: string, columns: number): string[] =>
  wrapAnsi(text.replaceAll("\t", "    "), columns, { hard: true, trim: false }).split("\n");

function foldBetweenWords(line: string, columns: number): Row[] {
  return wrap(line, columns).map((text, at, rows) => ({
    text,
    isContinuation: stringWidth(rows[at - 1] ?? "") === columns,
  }));
}

/** wrap-ansi may start a long word on a new row, even with `wordWrap` off, so it is given the line as one word. */
function foldAtEdge(line: string, columns: number): Row[] {
  const noncharacter = "\ufdd0";
  const word = line.replaceAll("\t", "    ").replaceAll(" ", noncharacter);
  return wrap(word, columns).map((text, at) => ({ text: text.replaceAll(noncharacter, " "), isContinuation: at > 0 }));
}

const blank: Row = { text: "", isContinuation: false };

/** The start of the first row's line may be out of sight. */
const detached = (rows: readonly Row[]): Row[] =>
  rows.map((row, at) => (at > 0 ? row : { ...row, isContinuation: false }));
