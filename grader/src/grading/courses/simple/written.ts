import type { Written } from "./types.ts";

/** A file's contents as a transcript holds them. */
export function asWritten(bytes: Uint8Array | undefined): Written {
  if (!bytes) return null;
  const text = new TextDecoder().decode(bytes);
  return /[^\P{Cc}\t\n\r]|\ufffd/u.test(text) ? { hex: hexOf(bytes) } : text.replaceAll("\r\n", "\n");
}

export const hexOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
