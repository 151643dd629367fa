import { UserError } from "../errors.ts";

export interface Due {
  /** The last moment that is on time. */
  instant: string;
  /** A zone's name or an offset. Times that a download gives without a zone are read in it too. */
  zone: string;
}

const dates = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?!\d)/,
  /^(?<day>\d\d?)[ -](?<month>[a-z]{3,})\.?,?[ -](?<year>\d{4})/i,
  /^(?<month>[a-z]{3,})\.? (?<day>\d\d?),? (?<year>\d{4})/i,
];
const timeOfDay =
  /^(?:(?:T|,? (?:at )?)(?<hour>\d\d?)(?::(?<minute>\d\d)(?::(?<second>\d\d(?:\.\d+)?))?|(?= ?[ap]\.?m\b)) ?(?<half>[ap]\.?m\b\.?)?)? ?(?<zone>[a-z+-]\S*)?$/i;
const months = "january february march april may june july august september october november december".split(" ");
const offset = /^(?:UTC|GMT)?(?<sign>[+-])(?<hours>[01]?\d)(?::?(?<minutes>[0-5]\d))?$/i;
const dayMs = 86_400_000;

/** Reads `--due`. A bare date means that day's end, and no zone means the machine's. */
export function parseDue(text: string, localZone = Intl.DateTimeFormat().resolvedOptions().timeZone): Due {
  const found = partsOf(text.trim().replace(/\s+/g, " "));
  const clock = found && clockOf(found);
  if (!found || clock === undefined) {
    const problem = /^\s*\d\d?[-/.]\d\d?[-/.]/.test(text) ? "needs the year first, in four digits" : "is not a time";
    throw new UserError(`--due "${text}" ${problem}; write it as 2026-03-01 or "2026-03-01 17:00 Europe/London".`);
  }
  const zone = zoneNamed(found.zone ?? localZone ?? "UTC");
  return { instant: new Date(instantIn(zone, clock)).toISOString(), zone };
}

/** A date and time as people write them, as ISO 8601 with no zone. Nothing, if it is not one. */
export function readClock(text: string): string | undefined {
  const found = partsOf(text.trim().replace(/\s+/g, " "));
  const clock = found?.hour && !found.zone ? clockOf(found) : undefined;
  return clock === undefined ? undefined : new Date(clock).toISOString().slice(0, 19);
}

export function isAfter(time: string, due: Due, graceMinutes = 0): boolean {
  return msAfter(time, due) > graceMinutes * 60_000;
}

/** Each 24 hours begun since the deadline. */
export function daysAfter(time: string, due: Due): number {
  return Math.max(0, Math.ceil(msAfter(time, due) / dayMs));
}

function msAfter(time: string, due: Due): number {
  const instant = time.endsWith("Z") ? Date.parse(time) : instantIn(due.zone, Date.parse(`${time}Z`));
  return instant - Date.parse(due.instant);
}

/** What a clock in the deadline's zone shows at the deadline. */
export function localDeadline({ instant, zone }: Due): string {
  const at = Date.parse(instant);
  return new Date(at + offsetAt(zone, at)).toISOString().slice(0, 19).replace("T", " ");
}

function partsOf(text: string): Record<string, string> | undefined {
  const date = dates.map((spelling) => spelling.exec(text)).find(Boolean);
  const time = date && timeOfDay.exec(text.slice(date[0].length));
  if (!date || !time) return undefined;
  const written = date.groups?.month?.toLowerCase() ?? "";
  const month = Number(written) || months.findIndex((name) => name.startsWith(written)) + 1;
  return { ...date.groups, ...time.groups, month: String(month) };
}

/** The date and time as if they were UTC, or nothing if the calendar has no such moment. */
function clockOf({
  year,
  month,
  day,
  hour,
  minute = "0",
  second = "0",
  half,
}: Record<string, string>): number | undefined {
  const midnight = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  if (midnight.getUTCMonth() + 1 !== Number(month)) return undefined;
  if (hour === undefined) return midnight.getTime() + dayMs - 1;
  if (Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || Number(second) >= 60) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return midnight.getTime() + ((hours * 60 + Number(minute)) * 60 + Number(second)) * 1000;
}

function zoneNamed(name: string): string {
  if (/^(Z|UTC|GMT)$/i.test(name)) return "UTC";
  const { sign, hours, minutes = "00" } = offset.exec(name)?.groups ?? {};
  if (sign && hours) return `${sign}${hours.padStart(2, "0")}:${minutes}`;
  try {
    // Intl also takes BST, as Bangladesh's time, and EST with no summer time.
    if (name.includes("/")) return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    // Refused below.
  }
  throw new UserError(`"${name}" is not a time zone that --due takes; use a name such as Europe/London, or +03:00.`);
}

/** When clocks go back, a time happens twice, and the later counts. */
function instantIn(zone: string, clock: number): number {
  const guesses = [clock - dayMs, clock + dayMs].map((near) => clock - offsetAt(zone, near));
  const right = guesses.filter((instant) => instant + offsetAt(zone, instant) === clock);
  return Math.max(...(right.length > 0 ? right : guesses));
}

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function offsetAt(zone: string, instant: number): number {
  let written = zone;
  if (!offset.test(zone)) {
    const format =
      offsetFormats.get(zone) ?? new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
    offsetFormats.set(zone, format);
    written = format.formatToParts(instant).find(({ type }) => type === "timeZoneName")?.value ?? "";
  }
  const { sign = "+", hours = "0", minutes = "0" } = offset.exec(written)?.groups ?? {};
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}
