export interface MarkerListener {
  onOutput(text: string): void;
  onMarker(words: string[]): void;
}

const LONGEST_MARKER = 200_000;

/** Splits a host's stdout into the program's output and the probe's markers, wherever the chunks happen to end. */
export function markerReader(token: string, { onOutput, onMarker }: MarkerListener): (chunk: Uint8Array) => void {
  const opening = `\0${token} `;
  const decoder = new TextDecoder();
  let pending = "";
  return (chunk) => {
    const text = pending + decoder.decode(chunk, { stream: true });
    let done = 0;
    let start = text.indexOf(opening);
    for (; start >= 0; start = text.indexOf(opening, done)) {
      const end = text.indexOf("\n", start);
      if (end < 0) break;
      if (start > done) onOutput(text.slice(done, start));
      done = end + 1;
      onMarker(text.slice(start + opening.length, end).split(" "));
    }
    if (start < 0) start = text.lastIndexOf("\0");
    const rest = text.slice(start);
    const mayBeMarker =
      start >= done && (opening.startsWith(rest) || (rest.startsWith(opening) && rest.length < LONGEST_MARKER));
    pending = mayBeMarker ? rest : "";
    const output = text.slice(done, text.length - pending.length);
    if (output) onOutput(output);
  };
}
