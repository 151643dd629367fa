import { basename, extname } from "node:path";
import type { SubmittedFile } from "../../core/program/submission.ts";
import type { LanguageId, SourceFile } from "../../core/result/types.ts";
import type { Text } from "../../core/text/catalogue.ts";
import { codeOf, languageOf, languages } from "../../languages/index.ts";
import type { Language } from "../../languages/types.ts";
import { say } from "./messages.ts";
import { isLitter, SOURCE_BYTES } from "./read.ts";

/** A submitted file that may be part of a program. `path` is the name that it is built under. */
export interface Source extends SourceFile {
  submittedPath: string;
  /** Absent for a header or a data file. */
  language: Language | undefined;
  /** `text` without comments and strings. */
  code: string;
  unreadable: { diagnosis: string; message: Text } | undefined;
}

const notProgramFiles =
  /\.d\.ts$|(^|[./])(config|test|spec)\.\w+$|(^|\/)(test_[^/]*|setup|conftest|__init__)\.py$|(^|\/)(package|tsconfig)[^/]*\.json$/i;

/** Only for files whose names do not tell their language. */
const tellingCode: readonly [LanguageId, RegExp][] = [
  ["cpp", /^\s*#\s*include\s*<(iostream|bits\/stdc\+\+\.h|cstdio|cstdlib)>/m],
  ["c", /^\s*#\s*include\s*[<"]/m],
  ["ts", /\b(const|let) \w+: (number|string)|\): (Promise<|number|void)/],
  ["js", /\bconsole\.log\(|\brequire\(["']|\bMath\.random\(/],
  ["py", /^(import|from) (random|secrets)\b|\bint\(input\(/m],
];

export function sourcesIn(files: readonly SubmittedFile[]): Source[] {
  const kept = files.length === 1 ? files : files.filter(({ path }) => !isLitter(path));
  const named = kept.flatMap((file) => {
    const path = buildName(file.path);
    const isCompanion = Object.values(languages).some(({ companions }) => companions.includes(extname(path)));
    return languageOf(path) || isCompanion ? [sourceOf(file, path)] : [];
  });
  if (named.some(({ language }) => language)) return named;
  const plain = kept.filter(
    ({ path }) => /^(\.txt|\.text|)$/i.test(extname(path)) && !/^(typescript|readme)\b/i.test(basename(path)),
  );
  return [...named, ...plain.flatMap(guessedSource)];
}

/** Tests, settings and type declarations can be imported, but are never the program. */
export function mayStartProgram({ path, language }: Source): boolean {
  return language !== undefined && (language.entryPoint !== undefined || !notProgramFiles.test(path));
}

/** `GAME.C.txt` is built as `GAME.c`. Characters that would break an `#include` line or an argument list go. */
export function buildName(path: string): string {
  const safe = path
    .replace(/["*\p{Cc}]|(?<=^|\/)(\.\.(?=\/)|hilo-)/gu, "_")
    .replaceAll("\\", "/")
    .replace(/^\/+/, "");
  const withoutTxt = safe.replace(/\.txt$/i, "");
  const name = extname(withoutTxt) ? withoutTxt : safe;
  return name.replace(/\.[^./]+$/, (extension) => extension.toLowerCase()).replace(/(^|\/)\.\.(?=\/)/g, "$1_");
}

function sourceOf(file: SubmittedFile, path: string): Source {
  const unreadable = whyUnreadable(file);
  const text = unreadable ? "" : decode(file);
  // Where the extension is `.C`, only the code tells C from C++.
  const isCpp = /\.C(\.txt)?$/.test(file.path) && tellingCode[0]?.[1].test(text);
  const language = isCpp ? languages.cpp : languageOf(path);
  return { path, submittedPath: file.path, text, language, code: codeOf(text, language ?? languages.c), unreadable };
}

function guessedSource(file: SubmittedFile): Source[] {
  const text = whyUnreadable(file) ? "" : decode(file);
  const [id] = tellingCode.find(([, pattern]) => pattern.test(text)) ?? [];
  return id ? [sourceOf(file, buildName(file.path).replace(/(\.te?xt)?$/, languages[id].extensions[0]))] : [];
}

function decode({ bytes }: SubmittedFile): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}

export function whyUnreadable({ path, bytes }: SubmittedFile): Source["unreadable"] {
  const start = Buffer.from(bytes.subarray(0, 64)).toString("latin1");
  if (
    /\.(docx?|odt|rtf|pdf|pages)$/i.test(path) ||
    /^(\{\\rtf|%PDF|\xd0\xcf.\xe0)/.test(start) ||
    (start.startsWith("PK") && start.includes("[Content_Types]"))
  ) {
    return { diagnosis: "formatted-document", message: say.document(path) };
  }
  if (/^(\xff\xfe|\xfe\xff|(?:[^\0]\0){4}|(?:\0[^\0]){4})/.test(start))
    return { diagnosis: "utf-16", message: say.utf16(path) };
  if (start.includes("\0")) return { diagnosis: "not-text", message: say.notText(path) };
  return bytes.length > SOURCE_BYTES
    ? { diagnosis: "too-large", message: say.tooLarge(path, SOURCE_BYTES / 1000) }
    : undefined;
}
