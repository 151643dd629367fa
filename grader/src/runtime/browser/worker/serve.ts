/// <reference lib="dom" />

/** Answers the calls of a `SealedWorker` with these functions. */
export function serve(methods: Record<string, (...values: never[]) => unknown>): void {
  const answer = async (port: MessagePort, { id, method, values }: { id: number; method: string; values: never[] }) => {
    try {
      port.postMessage({ id, value: await methods[method]?.(...values) });
    } catch (error) {
      port.postMessage({ id, error: String(error) });
    }
  };
  const connect = ({ ports: [port] }: MessageEvent): void => {
    if (port) port.onmessage = ({ data }) => answer(port, data);
  };
  addEventListener("message", connect, { once: true });
}
