// The line protocol with the grader; ../README.md describes it.
import fs from "node:fs";

// Kept before the probe replaces them for the program.
const { readSync, writeSync } = fs;
export const exitHost: (code: number) => never = process.exit.bind(process);

const buffer = Buffer.allocUnsafe(1 << 18);

/** The grader sends one line and waits for the answer, so a read never runs on into the next. */
export function receive(): string {
  let length = 0;
  while (length === 0 || buffer[length - 1] !== 0x0a) {
    const count = readSync(0, buffer, length, buffer.length - length, null);
    if (count === 0) exitHost(0);
    length += count;
  }
  return buffer.toString("utf8", 0, length - 1);
}

const token = receive();

export function send(data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
}

export function mark(marker: string): void {
  send(`\0${token} ${marker}\n`);
}

export function toHex(text: string): string {
  return Buffer.from(text).toString("hex");
}
