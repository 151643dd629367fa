import { basename } from "pathe";
import { MachineError } from "../core/errors.ts";
import { offlineCacheOf, type SiteManifest } from "../publish/site/manifest.ts";
import type { Supplies } from "../runtime/browser/workshop.ts";
import { say } from "./text.ts";

type Piece = SiteManifest["kits"][string][number];

/** A piece is named after its contents, so sites on one host can share it. */
const KIT_CACHE = "hilo-kits";

export async function fetchOwn(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new MachineError(say.downloadFailed);
  return response;
}

const grammarPath = (file: string): string => `grammars/${basename(file)}`;

/** A grammar is first needed at a mistake, and by then the network may be gone. */
export async function keepGrammars(files: readonly string[]): Promise<void> {
  const cache = await caches.open(offlineCacheOf(new URL(".", document.baseURI).href));
  for (const path of files.map(grammarPath)) if (!(await cache.match(path))) await cache.add(path);
}

/** The site's own files. `onProgress` hears how many of a kit's bytes have come. */
export function suppliesOf({ kits }: SiteManifest, onProgress: (kit: string, bytes: number) => void): Supplies {
  return {
    script: async (name) => (await fetchOwn(name)).text(),
    grammarUrl: (file) => new URL(grammarPath(file), document.baseURI).href,
    async kit(id) {
      let arrived = 0;
      const count = (bytes: number): void => {
        arrived += bytes;
        onProgress(id, arrived);
      };
      return new Blob(await Promise.all((kits[id] ?? []).map((piece) => keptOrFetched(piece, count))));
    },
  };
}

async function keptOrFetched({ path, size }: Piece, count: (bytes: number) => void): Promise<Blob> {
  // Without the cache, the site works all the same while it is online.
  const cache = await (async () => caches.open(KIT_CACHE))().catch(() => undefined);
  const key = `/${basename(path)}`;
  const kept = await cache
    ?.match(key)
    .then((response) => response?.blob())
    .catch(() => undefined);
  if (kept?.size === size) {
    count(size);
    return kept;
  }
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const body = (await fetchOwn(path)).body?.pipeThrough(counting);
  const bytes = await new Response(body).arrayBuffer().catch(() => undefined);
  if (bytes?.byteLength !== size) throw new MachineError(say.downloadFailed);
  await cache?.put(key, new Response(bytes)).catch(() => {});
  return new Blob([bytes]);
}
