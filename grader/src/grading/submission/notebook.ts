import { codeOf } from "../../core/program/language.ts";
import { languages } from "../../languages/index.ts";

/** Most of a notebook is its saved output, so it may be far larger than a source file. */
export const NOTEBOOK_BYTES = 10 * 2 ** 20;

export function isNotebook(path: string): boolean {
  return /\.ipynb(\.txt)?$/i.test(path);
}

/** The code cells in order, with an empty line between them. Undefined if the text is no notebook. */
export function readNotebook(json: string): { language: string; text: string } | undefined {
  try {
    const { cells, metadata } = JSON.parse(json);
    const code: string[] = cells.flatMap((cell: { cell_type: string; source: string | string[] }) =>
      cell.cell_type === "code" ? asPython([cell.source].flat().join("")) : [],
    );
    const language = metadata?.kernelspec?.language ?? metadata?.language_info?.name ?? "python";
    return { language: String(language), text: code.join("\n") };
  } catch {
    return undefined;
  }
}

/** Jupyter's own commands, such as `!pip install` and `%%time`, become comments. */
function asPython(cell: string): string {
  const lines = cell.trimEnd().split(/\r\n?|\n/);
  const code = codeOf(lines.join("\n"), languages.py).split("\n");
  const isOtherLanguage = /^\s*%%(?!time|capture|writefile|file|python)/.test(cell);
  let depth = 0;
  const converted = lines.map((line, at) => {
    const bare = code[at] ?? "";
    if (isOtherLanguage) return `# ${line}\n`;
    if (depth === 0 && /^\s*[%!]/.test(bare))
      return `${line.replace(/\S/, /^\s/.test(line) ? "pass  # $&" : "# $&")}\n`;
    depth += (bare.match(/[([{]/g)?.length ?? 0) - (bare.match(/[)\]}]/g)?.length ?? 0);
    return `${line}\n`;
  });
  return converted.join("");
}
