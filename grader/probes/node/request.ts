/** The grader's `play` line. */
export interface Request {
  run: number;
  draws: string;
  call: string;
  isBatch: boolean;
  /** The answers to the first waits. */
  ahead: string[];
  /** The files to send back afterwards. */
  collects: string[];
  /** A typed call's arguments, as JSON. */
  values: string | undefined;
}

export function parseRequest(line: string): Request {
  const [, run, , draws = "-", call = "-", ...rest] = line.split(" ");
  const { batch, ahead, collect, values } = Object.fromEntries(rest.map((option) => option.split("=")));
  const fromHex = (hex: string): string => Buffer.from(hex, "hex").toString();
  const list = (text?: string): string[] => text?.split(":").map(fromHex) ?? [];
  return {
    run: Number(run),
    draws,
    call,
    isBatch: batch === "1",
    ahead: list(ahead),
    collects: list(collect),
    values: values && fromHex(values),
  };
}
