import { suggest } from "../../../core/text/nearest.ts";
import { FileError } from "../../config/file-error.ts";
import { seededCheck, warningsCheck } from "./input-lists.ts";
import type { Manifest } from "./manifest.ts";

/** Lists with no points of their own share the rest equally, in whole points where they can. */
export function sharePoints(
  { value: { points, checks, warnings }, placeOf }: Manifest,
  names: readonly string[],
): Map<string, number> {
  const unknown = Object.keys(checks).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new FileError(
      placeOf(["checks", unknown]),
      `No recorded list is named "${unknown}". ${suggest(unknown, names)}`,
    );
  }
  const usual = new Map([[seededCheck, Math.round(points) / 10]]);
  if (warnings > 0) usual.set(warningsCheck, warnings);
  const shares = new Map<string, number>();
  for (const name of names) {
    const own = checks[name]?.points ?? usual.get(name);
    if (own !== undefined) shares.set(name, own);
  }
  const sharing = names.filter((name) => !shares.has(name));
  const left = Math.round((points - [...shares.values()].reduce((sum, own) => sum + own, 0)) * 100);
  if (sharing.length === 0 ? left !== 0 : left < sharing.length) {
    const given = [...shares].map(([name, own]) => `${name} ${own}`).join(", ");
    const rest = sharing.length > 0 ? `, with some left for ${sharing.join(", ")}` : "";
    throw new FileError(placeOf(["points"]), `The checks' points (${given}) should add up to ${points}${rest}.`);
  }
  const unit = left % 100 === 0 && left >= sharing.length * 100 ? 100 : 1;
  for (const [index, name] of sharing.entries()) {
    shares.set(name, (Math.ceil((left / unit - index) / sharing.length) * unit) / 100);
  }
  return shares;
}
