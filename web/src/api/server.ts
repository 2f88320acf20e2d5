/** The transport to the server that the page came from: HTTP, and a websocket for each table. */
import { fileUrl } from "./address";
import { OFFLINE, Refused } from "./refused";
import type { Channel, Method, Subscriber, Transport } from "./transport";
import type { Download } from "./types";

const TIMEOUT_MS = 25_000;

const offline = () => Promise.reject(new Refused({ status: OFFLINE, key: "offline", args: {} }));

async function request<T>(
  method: Method,
  path: string,
  token: string | null,
  body?: object,
): Promise<T> {
  const isFile = body instanceof Blob;
  const response = await fetch(fileUrl(`/api${path}`), {
    method,
    headers: {
      ...(body && !isFile && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isFile ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout?.(TIMEOUT_MS),
  }).catch(offline);
  if (response.status === 204) return undefined as T;
  const answer = await response.json().catch(offline); // a proxy answers in HTML while it is down
  if (!response.ok) throw new Refused(answer);
  return answer;
}

function subscribe(table: string, subscriber: Subscriber): Channel {
  const origin = location.origin.replace(/^http/, "ws");
  const socket = new WebSocket(origin + fileUrl(`/api/tables/${table}/live`));
  // The server sends no notice of a turn to someone who has the table in view.
  const say = (message: object) =>
    socket.send(JSON.stringify({ ...message, looking: !document.hidden }));
  socket.onopen = () => say(subscriber.hello());
  socket.onmessage = ({ data }) => subscriber.message(JSON.parse(data));
  socket.onclose = () => subscriber.lost();
  return {
    ping() {
      if (socket.readyState === WebSocket.OPEN) say({ type: "ping" });
    },
    ask: (question) => socket.send(JSON.stringify(question)),
    close() {
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}

/** On a closed server the address lasts for a day, since it stands in for the password. */
async function recordUrl(table: string, token: string | null): Promise<string> {
  return fileUrl((await request<Download>("GET", `/app/tables/${table}/download`, token)).url);
}

export const server: Transport = { request, subscribe, recordUrl };
