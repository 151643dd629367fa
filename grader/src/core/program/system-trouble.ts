import type { Text } from "../text/catalogue.ts";
import { say } from "./machine-messages.ts";

/** One sentence, with what to do, for an error of the operating system that the user can put right. */
export function systemTroubleOf(error: unknown): Text | undefined {
  const { code, syscall, path = "" } = Object(error) as { code?: string; syscall?: string; path?: string };
  if (!syscall) return undefined;
  if (code === "ENOSPC" || code === "EDQUOT") return say.diskFull(path && ` (${path})`);
  if (code === "EMFILE" || code === "ENFILE" || code === "ENOMEM") return say.overloaded(code);
  if (!path || !["EACCES", "EPERM", "EROFS"].includes(code ?? "")) return undefined;
  if (code === "EROFS" || /^(mk|rename|access|unlink|rm)/.test(syscall)) return say.mayNotWrite(path);
  return syscall === "open" ? say.mayNotOpen(path) : say.mayNotRead(path);
}
