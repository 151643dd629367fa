// What the probe itself imports of node:module and node:vm.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";

export class SourceMap {
  readonly #map: TraceMap;

  constructor(payload: ConstructorParameters<typeof TraceMap>[0]) {
    this.#map = new TraceMap(payload);
  }

  findEntry(lineFromZero: number, column: number): object {
    const { line } = originalPositionFor(this.#map, { line: lineFromZero + 1, column });
    return line === null ? {} : { originalLine: line - 1 };
  }
}

/** Every game has the worker's own realm. */
export default { runInContext: (expression: string): unknown => new Function(`return ${expression}`)() };
