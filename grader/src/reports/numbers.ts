/** Scaled and overridden marks can have long fractions. */
export function figure(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function fraction(score: number, maximum: number): string {
  return `${figure(score)}/${figure(maximum)}`;
}

/** An ISO 8601 time from a download, as people write it. */
export function clockTime(time: string): string {
  return time.replace("T", " ").replace(/(\.\d+)?Z$/, " UTC");
}
