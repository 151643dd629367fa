import { unzipSync } from "fflate";

export type KitFiles = Record<string, Uint8Array<ArrayBuffer>>;

/** Where a kit's tools are told that their files are. Nothing is ever asked of it. */
export const KIT_URL = "https://kit.invalid/";

/** Unpacks a kit, and runs its entry module. From then on `fetch` answers with the kit's files, by their names. */
export async function openKit<Tool>(packed: Blob): Promise<{ tool: Tool; files: KitFiles }> {
  const archive = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const files = unzipSync(new Uint8Array(archive)) as KitFiles;
  globalThis.fetch = async (url) => {
    const ending = `/${String(url).split("/").at(-1)}`;
    const path = Object.keys(files).find((each) => each.endsWith(ending)) ?? "";
    const bytes = files[path];
    // Each is fetched once, and some are large.
    delete files[path];
    return new Response(bytes, { status: bytes ? 200 : 404, headers: { "content-type": "application/wasm" } });
  };
  const tool = new Function("kitUrl", `${new TextDecoder().decode(files["entry.js"])}\nreturn tool;`)(KIT_URL);
  return { tool, files };
}
