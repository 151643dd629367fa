import { mark } from "./channel.ts";

const MOST_REPEATS = 16;
const MOST_EVENTS = 4096;
const PATIENT_READS = 50;

/** The random generators, entropy and clock that one game sees. */
export class Surroundings {
  elapsedMs = 0;
  readonly #run: number;
  #noise: number;
  #draws: string[] = [];
  #nextDraw = 0;
  #repeats = 0;
  #events = 0;
  #clockReads = 0;

  constructor(run: number, draws: string) {
    this.#run = run;
    this.#noise = Math.imul(run, 0x632be5ab);
    this.planDraws(draws);
  }

  planDraws(draws: string): void {
    if (draws === "=") return;
    this.#draws = draws === "-" ? [] : draws.split(",");
    this.#nextDraw = 0;
  }

  startTurn(): void {
    this.elapsedMs += this.#run > 1_000_000 ? 4000 : 1000;
    this.#repeats = 0;
    this.#clockReads = 0;
  }

  fraction(): number {
    const planned = this.#draws[this.#nextDraw];
    if (planned) this.#nextDraw++;
    const repeated = planned ?? (this.#repeats++ < MOST_REPEATS ? this.#draws.at(-1) : undefined);
    const draw = repeated ?? `${this.#noiseWord() * 2 ** 21 + (this.#noiseWord() >>> 11)}:1:0`;
    this.#report(`draw system${this.#run} ${draw}`);
    return Number.parseInt(draw, 10) / 2 ** 53;
  }

  fillWithEntropy<View extends ArrayBufferView>(view: View): View {
    this.#report("entropy");
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (let at = 0; at < bytes.length; at++) bytes[at] = this.#noiseWord();
    return view;
  }

  now(): number {
    if (++this.#clockReads > PATIENT_READS) this.elapsedMs += 10;
    return 1_700_000_000_000 + this.#run * 1001 + Math.floor(this.elapsedMs);
  }

  /** One step of SplitMix32. */
  #noiseWord(): number {
    this.#noise = (this.#noise + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#noise ^ (this.#noise >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  }

  #report(event: string): void {
    if (++this.#events <= MOST_EVENTS) mark(event);
  }
}
