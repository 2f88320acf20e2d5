/** The transport to the table service in a worker of this page. */
import { type Remote, transfer } from "comlink";
import type { Tables } from "../device/tables.worker";
import { fileUrl } from "./address";
import { Refused } from "./refused";
import { recall, remember } from "./stored";
import type { Channel, Method, Subscriber, Transport } from "./transport";
import type { Profile, Session } from "./types";

const SESSION: Session = { database: "device", tokens: ["device"], recovered: null };
/** site/pack.py has saved these answers, at the usual pace. */
const SAVED = /^\/app\/(games|texts\/[\w/-]+)$/;

/** `standIn` is the player's name until they choose one. */
export function device(
  tables: Promise<Remote<Tables>>,
  pace: number,
  standIn: () => string,
): Transport {
  const name = () => recall<string>("device.name") ?? standIn();

  async function ask(method: Method, path: string, body?: object): Promise<string> {
    const text = body instanceof Blob ? await body.text() : (JSON.stringify(body) ?? "");
    const answer = await (await tables).request(name(), method, path, text);
    const content = answer.slice(answer.indexOf(" ") + 1);
    if (Number.parseInt(answer, 10) >= 400) throw new Refused(JSON.parse(content));
    return content;
  }

  /** The home page is drawn while Python is still starting. */
  async function answer(method: Method, path: string, body?: object): Promise<unknown> {
    const saved = pace === 1 && SAVED.exec(path)?.[1]?.replaceAll("/", "-");
    if (saved) return (await fetch(fileUrl(`/python/${saved}.json`))).json();
    if (path === "/app/session") return SESSION;
    if (path === "/app/me" && method === "GET") {
      return { name: name(), has_key: false, is_owner: false, requests: [] } satisfies Profile;
    }
    const content = await ask(method, path, body);
    if (path === "/app/me") remember("device.name", JSON.parse(content).name);
    if (path === "/tables") navigator.storage?.persist?.(); // there is now something to lose
    if (path === "/app/me/tables") remember("device.has_tables", content !== "[]");
    return content ? JSON.parse(content) : undefined;
  }

  function subscribe(table: string, subscriber: Subscriber): Channel {
    remember("device.has_tables", true);
    const { port1: here, port2: there } = new MessageChannel();
    here.onmessage = ({ data }) => subscriber.message(JSON.parse(data));
    tables.then((worker) =>
      worker.follow(name(), table, JSON.stringify(subscriber.hello()), transfer(there, [there])),
    );
    return {
      ping: () => subscriber.message({ type: "pong" }), // there is no network to lose
      ask: (question) => here.postMessage(JSON.stringify(question)),
      close() {
        here.onmessage = null;
        here.postMessage(null);
      },
    };
  }

  return {
    request: <T>(method: Method, path: string, _token: string | null, body?: object) =>
      answer(method, path, body) as Promise<T>,
    subscribe,
    async recordUrl(table) {
      const record = await ask("GET", `/tables/${table}/record`);
      return URL.createObjectURL(new Blob([record], { type: "application/json" }));
    },
  };
}
