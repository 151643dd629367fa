import { disarmCommands } from "./ci-log.ts";

/** JSON that is also safe to print. JSON.stringify leaves C1 controls and direction overrides as they are. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, unicodeEscape);
  return `${disarmCommands(json, unicodeEscape)}\n`;
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
