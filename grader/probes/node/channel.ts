// The line protocol with the grader; ../README.md describes it.
import fs from "node:fs";

// Kept before the probe replaces them for the program.
const { readSync, writeSync } = fs;
const exit = process.exit.bind(process);

const MOST_HELD = 2000;
const LONGEST_HELD = 1000;
const buffer = Buffer.allocUnsafe(1 << 22);
let unread: string[] = [];
let held: string[] | undefined;

export function exitHost(code: number): never {
  release();
  return exit(code);
}

/** Keeps what is sent until the next `release`, since each write wakes the grader. */
export function hold(): void {
  held = [];
}

export function release(): void {
  const pieces = held ?? [];
  held = undefined;
  const text = pieces.join("");
  // Half a character that was written by itself must not be joined to the other half.
  for (const piece of /[\ud800-\udfff]/.test(text) ? pieces : [text]) write(Buffer.from(piece));
}

/** Several `play` lines may come at once. */
export function receive(): string {
  release();
  if (unread.length === 0) {
    let length = 0;
    while (length === 0 || buffer[length - 1] !== 0x0a) {
      const count = readSync(0, buffer, length, buffer.length - length, null);
      if (count === 0) exitHost(0);
      length += count;
    }
    unread = buffer.toString("utf8", 0, length - 1).split("\n");
  }
  return unread.shift() as string;
}

const token = receive();

export function send(data: string | Uint8Array): void {
  if (held && typeof data === "string" && data.length < LONGEST_HELD && held.length < MOST_HELD) {
    held.push(data);
    return;
  }
  release();
  write(typeof data === "string" ? Buffer.from(data) : data);
}

function write(bytes: Uint8Array): void {
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
}

export function mark(marker: string): void {
  send(`\0${token} ${marker}\n`);
}

export function toHex(text: string): string {
  return Buffer.from(text).toString("hex");
}
