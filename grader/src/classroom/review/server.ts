import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import pLimit from "p-limit";
import { UserError } from "../../core/errors.ts";
import { type Locale, render } from "../../core/text/catalogue.ts";
import { megabyte } from "../files/limits.ts";
import { messageOf } from "../message-of.ts";

/** Each gives nothing for a name that it does not know. */
export interface Routes {
  locale: Locale;
  page(name: string): Promise<string | undefined>;
  act(name: string, body: unknown): Promise<object | undefined>;
}

export interface Server {
  address: string;
  /** Waits for the decision that is being saved. */
  close(): Promise<void>;
}

interface Answer {
  status: number;
  body: string;
  type?: string;
}

const loopback = "127.0.0.1";
const largestBody = 4 * megabyte;
const headers = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/**
 * Serves a review to this machine alone, under an address with a secret in it, which keeps out its other users and
 * the other pages in the instructor's browser.
 */
export async function serve(routes: Routes, wantedPort: number): Promise<Server> {
  const secret = randomBytes(16).toString("hex");
  const inTurn = pLimit(1);

  async function answer(request: IncomingMessage): Promise<Answer> {
    const { host = "", origin, "content-type": type, "content-length": length } = request.headers;
    const [, given = "", name = ""] = /^\/([\da-f]{32})\/([\w-]*)$/.exec(request.url ?? "") ?? [];
    // Another site's name can be made to lead here.
    const isOurHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host);
    if (!isOurHost || !given || !timingSafeEqual(Buffer.from(given), Buffer.from(secret))) {
      return { status: 403, body: "Open the address that hilo review printed." };
    }
    const missing = { status: 404, body: "There is no such page." };
    if (request.method === "GET") {
      const page = await inTurn(() => routes.page(name));
      return page === undefined ? missing : { status: 200, body: page, type: "text/html" };
    }
    if (request.method !== "POST" || origin !== `http://${host}` || type !== "application/json") {
      return { status: 403, body: "Decisions are taken only from the review's own page." };
    }
    if (!(Number(length) <= largestBody)) return { status: 413, body: "That is too long for a decision." };
    const body = await json(request);
    const outcome = await inTurn(() => routes.act(name, body));
    return outcome ? { status: 200, body: JSON.stringify(outcome), type: "application/json" } : missing;
  }

  const server = createServer(async (request, response) => {
    const refusal = (error: unknown): Answer => ({
      status: 400,
      body: error instanceof UserError ? render(error.text, routes.locale) : messageOf(error),
    });
    const { status, body, type = "text/plain" } = await answer(request).catch(refusal);
    response.writeHead(status, { ...headers, "Content-Type": `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(wantedPort, loopback), "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE"
      ? new UserError(`Port ${wantedPort} is in use; give another --port, or none.`)
      : error;
  });
  return {
    address: `http://${loopback}:${(server.address() as AddressInfo).port}/${secret}/`,
    async close() {
      server.close();
      await inTurn(() => server.closeAllConnections());
    },
  };
}
