import wrapAnsi from "wrap-ansi";

export interface Frame {
  header: readonly string[];
  body: string;
  /** The key help. It is the last thing to give way on a small terminal. */
  footer: readonly string[];
  /** The line between the body and the footer, told whether there is more to scroll to. */
  rule(more: { above: boolean; below: boolean }): string;
}

export interface Layout {
  rows: string[];
  /** The scroll position, brought within the body. */
  top: number;
  /** The rows that the body has. */
  height: number;
}

/** Fits a frame to the terminal exactly, with the body scrolled to its row `top`. */
export function layOut(frame: Frame, size: { columns: number; rows: number }, top: number): Layout {
  const fold = (text: string) =>
    wrapAnsi(text.replaceAll("\t", "    "), size.columns, { hard: true, trim: false }).split("\n");
  const header = frame.header.flatMap(fold);
  const footer = frame.footer.flatMap(fold);
  const body = fold(frame.body.trimEnd());
  const height = Math.max(1, size.rows - header.length - footer.length - 1);
  const first = Math.max(0, Math.min(top, body.length - height));
  const visible = Array.from({ length: height }, (_, row) => body[first + row] ?? "");
  const [rule = ""] = fold(frame.rule({ above: first > 0, below: first + height < body.length }));
  return { rows: [...header, ...visible, rule, ...footer].slice(-size.rows), top: first, height };
}
