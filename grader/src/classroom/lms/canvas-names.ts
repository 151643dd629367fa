import type { Item } from "../files/entry.ts";

export interface Upload {
  item: Item;
  id: string;
  name?: string;
  userId?: string;
  late: boolean;
  /** Canvas numbers files as they arrive, so a higher number is a later upload. 0 for a text or a link. */
  attachment: number;
  file: string;
}

const ending = String.raw`(?:(?<attachment>[1-9]\d*)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const anonymous = new RegExp(`^(?<late>late_)?anon_(?<code>[a-z0-9]+)_${ending}`, "is");
const afterName = new RegExp(String.raw`_(?=(?<late>late_)?(?<userId>[1-9]\d*)_${ending})`, "gis");
const mostReadings = 4;

/**
 * `team_2_107_9007_game.c` may be user 107 of "team_2", or user 2's file `9007_game.c`. One assignment's attachments
 * have numbers of a like size, which tells the two apart.
 */
export function uploadsAmong(items: readonly Item[]): Upload[] {
  const all = items.map(readingsOf).filter((readings) => readings.length > 0);
  const usual = usualAttachment(all);
  const isUsual = ({ attachment }: Upload): boolean =>
    attachment === 0 || (attachment > usual / 2 && attachment < usual * 2);
  return all.flatMap((readings) => readings.find(isUsual) ?? readings.slice(0, 1));
}

function readingsOf(item: Item): Upload[] {
  if (item.isFolder) return [];
  const upload = ({ userId, late, attachment, file, page = "" }: Record<string, string>, id: string): Upload => {
    return { item, id, userId, late: late !== undefined, attachment: Number(attachment ?? 0), file: file ?? page };
  };
  const unnamed = anonymous.exec(item.name)?.groups;
  if (unnamed) return [upload(unnamed, `anon_${unnamed.code}`)];
  const readings: Upload[] = [];
  for (const { index, groups = {} } of item.name.matchAll(afterName)) {
    const name = item.name.slice(0, index);
    if (readings.at(-1)?.late && /_late$/i.test(name)) continue;
    if (readings.push({ ...upload(groups, `${name}_${groups.userId}`), name }) === mostReadings) break;
  }
  return readings;
}

function usualAttachment(all: readonly Upload[][]): number {
  const numbersOf = (uploads: readonly Upload[]): number[] => uploads.flatMap(({ attachment }) => attachment || []);
  const certain = numbersOf(all.filter((readings) => readings.length === 1).flat());
  const numbers = certain.length > 0 ? certain : numbersOf(likeliestReadings(all));
  return numbers.sort((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

/** Where every name has several readings, it is the one that gives the students different names. */
function likeliestReadings(all: readonly Upload[][]): Upload[] {
  const at = (place: number): Upload[] => all.flatMap((readings) => readings[place] ?? []);
  const isOneNameForAll = (uploads: readonly Upload[]): boolean =>
    new Set(uploads.map(({ name }) => name)).size === 1 && new Set(uploads.map(({ id }) => id)).size > 1;
  return isOneNameForAll(at(0)) ? at(1) : at(0);
}
