import type { LanguageId } from "../core/result/types.ts";
import type { Records } from "./storage.ts";

export type Reason = "edited" | "saved" | "replaced" | "otherTab";

export interface Version {
  name: string;
  text: string;
  time: number;
  /** Why it was kept, or the number of the phase that it is the last to have passed. */
  reason: Reason | number;
}

const MINUTES_BETWEEN_VERSIONS = 2;
/** An edit that removes this much may be an accident. */
const LARGE_CUT = 120;
/** Of each reason, so that an hour's typing cannot push out what was replaced or saved on purpose. */
const MOST_VERSIONS = 20;

/** A student's program in one language, and its earlier versions. Each has a record, so two tabs never rewrite a list. */
export class Work {
  /** False while the browser refuses to store it. */
  isSaved = true;
  #text: string;
  /** What this tab last saw in the storage. Anything else there is another tab's. */
  #stored: string | undefined;
  #versionedAt: number;
  readonly record: string;

  constructor(
    private readonly records: Records,
    private readonly language: LanguageId,
    readonly starter: string,
    private readonly now: () => number = Date.now,
  ) {
    this.record = `work/${language}`;
    this.#stored = this.#read();
    this.#text = this.#stored ?? starter;
    // So the first edit of a visit keeps what the last one left.
    this.#versionedAt = 0;
  }

  get text(): string {
    return this.#text;
  }

  edit(text: string): void {
    const isDue = this.now() - this.#versionedAt > MINUTES_BETWEEN_VERSIONS * 60_000;
    if (this.#text.length - text.length >= LARGE_CUT) this.keep("replaced");
    else if (isDue) this.keep("edited");
    this.#save(text);
  }

  replace(text: string): void {
    this.keep("replaced");
    this.#save(text);
  }

  /** Takes up what another tab has stored, which was made from `before`. Says whether the text changed. */
  follow(before?: string): boolean {
    const stored = this.#read();
    if (stored === undefined) this.#save(this.#text);
    if (stored === undefined || stored === this.#stored) return false;
    if (before !== this.#text) this.keep("replaced");
    this.#stored = stored;
    this.#text = stored;
    return true;
  }

  keep(reason: Version["reason"], text = this.#text): void {
    const time = this.now();
    const folder = `versions/${this.language}`;
    if (typeof reason === "number")
      return void this.records.write(`${folder}/passed-${reason}`, { text, time, reason });
    this.#versionedAt = time;
    const alike = this.versions().filter((version) => version.reason === reason);
    if (text === this.starter || text.trim() === "" || alike[0]?.text === text) return;
    this.records.write(`${folder}/${time}-${Math.random().toString(36).slice(2)}`, { text, time, reason });
    for (const { name } of alike.slice(MOST_VERSIONS - 1)) this.records.remove(name);
  }

  /** Newest first. */
  versions(): Version[] {
    return this.records
      .names(`versions/${this.language}/`)
      .map((name) => ({ ...this.records.read<Version>(name), name }))
      .filter((version): version is Version => typeof version.text === "string" && typeof version.time === "number")
      .sort((left, right) => right.time - left.time);
  }

  #read(): string | undefined {
    const text = this.records.read<{ text: string }>(this.record)?.text;
    return typeof text === "string" ? text : undefined;
  }

  #save(text: string): void {
    const stored = this.#read();
    if (stored !== undefined && stored !== this.#stored) this.keep("otherTab", stored);
    this.#text = text;
    this.#stored = text;
    this.isSaved = this.records.write(this.record, { text });
    if (this.isSaved) return;
    // When the storage is full, the present text matters more than the routine versions.
    for (const { name } of this.versions()
      .filter(({ reason }) => reason === "edited")
      .slice(1))
      this.records.remove(name);
    this.isSaved = this.records.write(this.record, { text });
  }
}
