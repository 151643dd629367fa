import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { UserError } from "../../core/errors.ts";
import type { HandoutFile } from "../handout/runtime-files.ts";

const types: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** Serves these files to this machine only, as plainly as any host would. Port 0 takes a free one. */
export async function serveSite(files: readonly HandoutFile[], port: number): Promise<{ url: string; server: Server }> {
  const server = createServer(({ url = "/" }, response) => {
    const wanted = url.replace(/\?.*/, "").slice(1) || "index.html";
    const bytes = files.find(({ path }) => path === wanted)?.bytes;
    if (!bytes) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[extname(wanted)] ?? "application/octet-stream" }).end(bytes);
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new UserError(`Port ${port} cannot be used (${code}). Choose another with --port.`);
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}
