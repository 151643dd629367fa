import { spawn } from "node:child_process";
import { openReview, type ReviewFlags } from "../../classroom/review/open.ts";
import { printable } from "../../core/text/printable.ts";
import type { CliContext } from "../../grading/context.ts";
import { tell } from "../grade/stderr.ts";

export async function run(
  context: CliContext,
  [typed = ""]: string[],
  flags: ReviewFlags & { open: boolean },
): Promise<number> {
  const { address, file, waiting, close } = await openReview(context, typed, flags, tell);
  const stopped = new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop).once("SIGHUP", stop));
  const lines = [
    `${waiting} to review. Open this address on this machine:`,
    address,
    `Each decision is saved at once in ${file}. Press Ctrl-C when you have finished.`,
  ];
  process.stdout.write(printable(`${lines.join("\n")}\n`));
  if (flags.open && process.stdout.isTTY) openInBrowser(address);
  await stopped;
  await close();
  return 0;
}

function openInBrowser(address: string): void {
  // With no desktop, xdg-open would start a text browser in this terminal.
  const hasDesktop = process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY;
  const opener = process.platform === "darwin" ? "open" : hasDesktop && "xdg-open";
  // The address has been printed, so a failure needs no word.
  if (opener)
    spawn(opener, [address], { stdio: "ignore", detached: true })
      .on("error", () => {})
      .unref();
}
