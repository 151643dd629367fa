/// <reference lib="dom" />
import { MachineError } from "../../core/errors.ts";
import { say } from "../../core/program/machine-messages.ts";

// A sandboxed frame has an origin of its own, so its workers reach neither the page nor its storage. They also take
// on its policy, which allows them no network.
const FRAME = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:">
<script>onmessage = ({ data, ports }) => {
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.onerror = ({ message }) => ports[1].postMessage(message);
  worker.postMessage(null, [ports[0]]);
  ports[1].onmessage = () => worker.terminate();
}</script>`;

let frame: Promise<Window> | undefined;

function openFrame(): Promise<Window> {
  const element = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  element.setAttribute("sandbox", "allow-scripts");
  const loaded = new Promise<Window>((resolve) => {
    element.onload = () => resolve(element.contentWindow as Window);
  });
  document.body.append(element);
  return loaded;
}

interface Answer {
  id: number;
  value?: unknown;
  error?: string;
}

/** A worker that can touch nothing but what it is sent. `worker/serve.ts` is its other half. */
export class SealedWorker {
  isAlive = true;
  readonly #calls = new MessageChannel();
  readonly #control = new MessageChannel();
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #lastId = 0;

  constructor(script: string) {
    this.#calls.port1.onmessage = ({ data }: MessageEvent<Answer>) => this.#waiting.get(data.id)?.(data);
    this.#control.port1.onmessage = ({ data }) => this.end(String(data));
    frame ??= openFrame();
    void frame.then((inside) => inside.postMessage(script, "*", [this.#calls.port2, this.#control.port2]));
  }

  call<Value>(method: string, ...values: unknown[]): Promise<Value> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      const settle = ({ value, error }: Answer): void => {
        this.#waiting.delete(id);
        if (error === undefined) resolve(value as Value);
        else reject(new MachineError(say.cannotStart(error)));
      };
      this.#waiting.set(id, settle);
      if (this.isAlive) this.#calls.port1.postMessage({ id, method, values });
      else settle({ id, error: "" });
    });
  }

  end(reason = ""): void {
    this.isAlive = false;
    this.#control.port1.postMessage(null);
    this.#calls.port1.close();
    for (const [id, settle] of this.#waiting) settle({ id, error: reason });
  }
}
