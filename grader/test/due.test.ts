import fc from "fast-check";
import { expect, test } from "vitest";
import { isAfter, localDeadline, parseDue } from "../src/core/result/due.ts";

test.each([
  ["2026-03-01", "2026-03-02T04:59:59.999Z", "America/New_York"],
  ["2026/3/1 5:00 pm", "2026-03-01T22:00:00.000Z", "America/New_York"],
  ["2026-03-01 12:30 AM UTC", "2026-03-01T00:30:00.000Z", "UTC"],
  ["2026-03-01T17:00:00Z", "2026-03-01T17:00:00.000Z", "UTC"],
  ["2026-03-01T17:00-0330", "2026-03-01T20:30:00.000Z", "-03:30"],
  ["2026-07-01 17:00 europe/london", "2026-07-01T16:00:00.000Z", "Europe/London"],
  ["2026-03-01 5pm", "2026-03-01T22:00:00.000Z", "America/New_York"],
  ["March 1, 2026 at 11:59 p.m. UTC", "2026-03-01T23:59:00.000Z", "UTC"],
  ["1 Sept 2026 +03:00", "2026-09-01T20:59:59.999Z", "+03:00"],
  ["01-Mar-2026, 9 AM America/Chicago", "2026-03-01T15:00:00.000Z", "America/Chicago"],
  ["2026-03-01 America/Chicago", "2026-03-02T05:59:59.999Z", "America/Chicago"],
  ["2026-03-08", "2026-03-09T03:59:59.999Z", "America/New_York"],
  ["2026-11-01 01:30", "2026-11-01T06:30:00.000Z", "America/New_York"],
])("--due %s is %s", (text, instant, zone) => {
  expect(parseDue(text, "America/New_York")).toEqual({ instant, zone });
});

test.each([
  "1 Smarch 2026",
  "2026-02-30",
  "2026-13-01",
  "2026-03-01 25:00",
  "2026-03-01 17",
  "tomorrow",
  "2026-03-01 17:00 BST",
])("--due %s is refused", (text) => expect(() => parseDue(text)).toThrow(/is not a time/));

test("a date that could be read two ways is refused with the cause", () => {
  expect(() => parseDue("01/02/2026")).toThrow("needs the year first");
});

test("a day's last second is on time in any zone, and the next is late", () => {
  const days = fc.date({ min: new Date("2020-01-01"), max: new Date("2030-01-01"), noInvalidDate: true });
  const property = fc.property(days, fc.constantFrom(...Intl.supportedValuesOf("timeZone")), (date, zone) => {
    const [day, next] = [0, 86_400_000].map((later) => new Date(date.getTime() + later).toISOString().slice(0, 10));
    const due = parseDue(day, zone);
    expect(localDeadline(due)).toBe(`${day} 23:59:59`);
    expect([isAfter(`${day}T23:59:59`, due), isAfter(`${next}T00:00:00`, due)]).toEqual([false, true]);
  });
  fc.assert(property, { seed: 1 });
});
