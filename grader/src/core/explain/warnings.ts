import type { SourceLine } from "../result/types.ts";
import type { Text } from "../text/catalogue.ts";
import { type ErrorGuide, meaningOf } from "./explain.ts";

export interface Warning extends SourceLine {
  /** The tool's own words, with its quotation of the source. */
  text: string;
  meaning: Text;
}

/** The warnings that tell of code which does not do what it seems to. */
export function harmfulWarnings(output: string, { harmful = [] }: ErrorGuide): Warning[] {
  return output.split(/\n(?=\S)/).flatMap((text) => {
    const [heading = "", file, line] = /^(\S.*?)[:(](\d+)[:,].*/.exec(text) ?? [];
    const meaning = meaningOf(heading.slice(0, 1000), harmful);
    return file && meaning ? [{ file, line: Number(line), text, meaning }] : [];
  });
}
