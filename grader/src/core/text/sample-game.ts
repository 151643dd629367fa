/** The language of a lesson's code block that holds a sample game. */
export const SAMPLE_GAME = "game";

export interface SampleLine {
  printed: string;
  typed?: string;
}

/** As in a transcript, what the player types ends its line, between `[[` and `]]`. */
export function readSampleGame(text: string): SampleLine[] {
  return text.split("\n").map((line) => {
    const start = line.lastIndexOf("[[");
    return start >= 0 && line.endsWith("]]")
      ? { printed: line.slice(0, start), typed: line.slice(start + 2, -2) }
      : { printed: line };
  });
}
