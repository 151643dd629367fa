// A service worker. It serves the site's files from the network where it can, and otherwise as they were last seen.
import { MANIFEST_FILE, offlineCacheOf, type SiteManifest } from "../publish/site/manifest.ts";

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = globalThis as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(kind: string, listener: (event: WorkerEvent) => void): void;
};

/** A school's network that neither answers nor fails must not keep a student from their work. */
const PATIENCE_MS = 3000;
const { scope } = worker.registration;
const openCache = (): Promise<Cache> => caches.open(offlineCacheOf(scope));
/** The page keeps the kits itself, as each is chosen. */
const isKit = (path: string): boolean => path.startsWith("kits/");

worker.addEventListener("install", (event) => event.waitUntil(keepAll().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (method === "GET" && url.startsWith(scope) && !isKit(path)) event.respondWith(newestOf(path, event));
});

async function keepAll(): Promise<void> {
  const { written }: SiteManifest = await (await fetch(MANIFEST_FILE, { cache: "no-cache" })).json();
  // A grammar is large, and is kept when its language is first used.
  const paths = written.filter((path) => !isKit(path) && !path.startsWith("grammars/") && !path.startsWith("."));
  const cache = await openCache();
  await Promise.all(paths.map((path) => fetchAndKeep(cache, path)));
}

async function fetchAndKeep(cache: Cache, path: string): Promise<Response> {
  const fetched = await fetch(new URL(path, scope), { cache: "no-cache" });
  if (!fetched.ok) return fetched;
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirected response.
  const response = new Response(await fetched.blob(), {
    headers: { "content-type": fetched.headers.get("content-type") ?? "" },
  });
  await cache.put(path, response.clone()).catch(() => {});
  return response;
}

async function newestOf(path: string, event: WorkerEvent): Promise<Response> {
  const cache = await openCache();
  const kept = await cache.match(path);
  if (!kept && !/^(grammars\/)?[^/]+\.(js|css|json|wasm|html)$/.test(path)) return fetch(event.request);
  const fresh = fetchAndKeep(cache, path);
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((response) => (response.ok ? response : kept)).catch(() => kept), late]);
}
