// @ts-expect-error The slash names the package, rather than Node's module whose types it has.
import browserEvents from "events/";

export const EventEmitter: typeof import("node:events") = browserEvents;
