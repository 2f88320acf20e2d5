/** The worker that runs the table service: `Host` of hoitoi/browser/host.py. */
import { expose } from "comlink";
import { openDisk, read, write } from "./disk";
import { startPython } from "./python";
import type { think } from "./thinkers";

interface Host {
  request(name: string, method: string, path: string, body: string): Promise<string>;
  follow(
    name: string,
    table: string,
    hello: string,
    send: (message: string) => void,
    receive: () => Promise<string>,
  ): Promise<void>;
}

const loading = startPython().then((python) => python.pyimport("hoitoi.browser.host"));
let host: Host;

const tables = {
  /** `onStoring` hears whenever writes start or stop failing. */
  async start(pace: number, elsewhere: typeof think, onStoring: (works: boolean) => void) {
    let worked = true;
    const note = (works: boolean) => {
      if (works !== worked) onStoring(works);
      worked = works;
    };
    const writeAndNote = (changes: string) => {
      const writing = write(changes);
      writing.then(
        () => note(true),
        () => note(false),
      );
      return writing;
    };
    const [module] = await Promise.all([loading, openDisk()]);
    const thinkElsewhere: typeof think = (...job) => elsewhere(...job); // Python cannot call a proxy
    host = module.Host({ read, write: writeAndNote }, thinkElsewhere, pace);
  },

  request: async (...request: Parameters<Host["request"]>) => await host.request(...request),

  /** The page sends its moves through the port, and null when it leaves. */
  async follow(name: string, table: string, hello: string, port: MessagePort) {
    const inbox = new ReadableStream<string>({
      start(queue) {
        port.onmessage = ({ data }) => queue.enqueue(data ?? "");
      },
    }).getReader();
    const receive = async () => (await inbox.read()).value ?? "";
    await host.follow(name, table, hello, (message) => port.postMessage(message), receive);
  },
};

export type Tables = typeof tables;
expose(tables);
