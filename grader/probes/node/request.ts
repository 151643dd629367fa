/** The grader's `play` line. */
export interface Request {
  run: number;
  draws: string;
  call: string;
  isBatch: boolean;
  /** The files to send back afterwards. */
  collects: string[];
  /** A typed call's arguments, as JSON. */
  values: string | undefined;
}

export function parseRequest(line: string): Request {
  const [, run, , draws = "-", call = "-", ...rest] = line.split(" ");
  const { batch, collect, values } = Object.fromEntries(rest.map((option) => option.split("=")));
  const fromHex = (hex: string): string => Buffer.from(hex, "hex").toString();
  const collects = collect?.split(":").map(fromHex) ?? [];
  return { run: Number(run), draws, call, isBatch: batch === "1", collects, values: values && fromHex(values) };
}
