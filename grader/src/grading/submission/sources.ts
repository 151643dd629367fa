import { basename, extname } from "pathe";
import { type CodeFile, codeOf } from "../../core/program/language.ts";
import type { SubmittedFile } from "../../core/program/submission.ts";
import type { Text } from "../../core/text/catalogue.ts";
import { languageOf, languages } from "../../languages/index.ts";
import { say } from "./messages.ts";
import { isNotebook, NOTEBOOK_BYTES, readNotebook } from "./notebook.ts";
import { isLitter, SOURCE_BYTES } from "./read.ts";

/** A submitted file that may be part of a program. `path` is the name that it is built under. */
export interface Source extends CodeFile {
  submittedPath: string;
  /** With `isOurLimit`, the file may hold a right program all the same. */
  unreadable: { diagnosis: string; message: Text; isOurLimit?: boolean } | undefined;
}

const notProgramFiles =
  /\.d\.ts$|(^|[./])(config|test|spec)\.\w+$|(^|\/)(test_[^/]*|setup|conftest|__init__)\.py$|(^|\/)(package|tsconfig)[^/]*\.json$/i;

const surestFirst = Object.values(languages).sort((a, b) => b.looksLike.rank - a.looksLike.rank);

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
  const { text, unreadable } = read(file);
  // Where the extension is `.C`, only the code tells C from C++.
  const isCpp = /\.C(\.txt)?$/.test(file.path) && languages.cpp.looksLike.code.test(text);
  const language = isCpp ? languages.cpp : languageOf(path);
  return { path, submittedPath: file.path, text, language, code: codeOf(text, language ?? languages.c), unreadable };
}

function read(file: SubmittedFile): Pick<Source, "text" | "unreadable"> {
  const unreadable = whyUnreadable(file);
  // The start of a file that is too large still tells which others are only its parts.
  const isText = !unreadable || unreadable.diagnosis === "too-large";
  if (!isNotebook(file.path)) return { text: isText ? decode(file).slice(0, SOURCE_BYTES) : "", unreadable };
  if (unreadable) return { text: "", unreadable };
  const refused = (diagnosis: string, message: Text) => ({
    text: "",
    unreadable: { diagnosis, message, isOurLimit: true },
  });
  const notebook = readNotebook(decode(file));
  if (!notebook) return refused("unreadable", say.damagedNotebook(file.path));
  if (!/^i?python/i.test(notebook.language))
    return refused("unknown-language", unknownLanguage(file.path, notebook.language));
  if (notebook.text.length > SOURCE_BYTES) return refused("too-large", say.tooLarge(file.path, SOURCE_BYTES / 1000));
  return { text: notebook.text, unreadable };
}

export function unknownLanguage(path: string, language: string): Text {
  return say.unknownLanguage(
    path,
    language,
    Object.values(languages)
      .map(({ name }) => name)
      .join(", "),
  );
}

function guessedSource(file: SubmittedFile): Source[] {
  const { text } = read(file);
  const extension = surestFirst.find(({ looksLike }) => looksLike.code.test(text))?.extensions[0];
  return extension ? [sourceOf(file, buildName(file.path).replace(/(\.te?xt)?$/, extension))] : [];
}

function decode({ bytes }: SubmittedFile): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}

export function whyUnreadable({ path, bytes }: SubmittedFile): Source["unreadable"] {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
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
  const mostBytes = isNotebook(path) ? NOTEBOOK_BYTES : SOURCE_BYTES;
  return bytes.length > mostBytes
    ? { diagnosis: "too-large", message: say.tooLarge(path, Math.floor(mostBytes / 1000)), isOurLimit: true }
    : undefined;
}
