import { handleUnauthorized, identity, post, Refused, TRANSIENT } from "./client";
import {
  type Channel,
  type Hello,
  type Message,
  type Pointer,
  type Question,
  transport,
} from "./transport";
import type { Problem, Room, Update, Verdict } from "./types";

/** A table opens with so many: one more than its log shows, which tells that there are more. */
export const RECENT_EVENTS = 51;
const PING_MS = 5000;
/** While a move is unanswered, a dead channel must be noticed sooner. */
const HURRIED_PING_MS = 2000;
const LONGEST_RETRY_MS = 4000;

/** By default, a player looks from whichever of their seats is waited for. */
export interface Viewpoint {
  /** Only what is public, for a screen that everyone sees. */
  watch?: boolean;
  /** Always this seat. */
  seat?: number;
}

export interface Listener {
  room(room: Room): void;
  point(pointer: Pointer): void;
  update(update: Update): void;
  online(online: boolean): void;
  /** The table cannot be shown at all. */
  refused(problem: Problem): void;
}

interface Unanswered {
  send(): void;
  resolve(verdict?: Verdict): void;
  reject(refusal: Refused): void;
}

const isTransient = ({ status, key }: Problem) =>
  TRANSIENT.includes(status) && key !== "refuse.unreadable_table";

/** A table's updates, each event once and in order, across any number of broken connections. */
export class Connection {
  private channel: Channel | null = null;
  /** The last update that came over this channel. */
  private latest: Update | null = null;
  private readonly unanswered = new Map<number, Unanswered>();
  private tokenShown?: string;
  private lastId = 0;
  private seq = 0;
  private chatSeq = 0;
  private seat: number | null = null;
  private heard = true;
  private failures = 0;
  private closed = false;
  private retry = 0;
  private pinger = 0;

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
    private readonly viewpoint: Viewpoint = {},
  ) {
    document.addEventListener("visibilitychange", this.wake);
    addEventListener("online", this.wake);
    addEventListener("offline", this.wake);
    this.connect();
  }

  close(): void {
    this.closed = true;
    document.removeEventListener("visibilitychange", this.wake);
    removeEventListener("online", this.wake);
    removeEventListener("offline", this.wake);
    this.drop();
  }

  /** Shows the server a token that this browser has just been given. */
  showToken(): void {
    if (identity()?.token !== this.tokenShown) this.connect();
  }

  connect(): void {
    this.drop();
    if (this.closed) return;
    this.heard = true;
    this.channel = transport().subscribe(this.id, {
      hello: () => this.hello(),
      message: (message) => this.hear(message),
      lost: () => this.lost(),
    });
    this.pingLater();
  }

  /** Looks from one of the player's seats. With null, from whichever is waited for. */
  lookFrom(seat: number | null): void {
    if (seat === this.seat) return;
    this.seat = seat;
    this.connect();
  }

  /** Sends a move, over one channel after another, until it is answered. Twice does no harm. */
  async move(turn: string, move: string): Promise<void> {
    await this.ask({ type: "move", turn, move, seat: this.viewpoint.seat });
    this.lookFrom(null);
  }

  /** With no channel, it fails at once rather than late. */
  check(move: string, seat: number | null): Promise<Verdict> {
    if (!this.latest) return post(`/tables/${this.id}/check`, { move, seat });
    return this.ask({ type: "check", move, seat }) as Promise<Verdict>;
  }

  private ask(question: Question): Promise<unknown> {
    const id = ++this.lastId;
    const send = () => this.channel?.ask({ ...question, id });
    const hurry = setTimeout(() => this.latest && this.heard && this.ping(), HURRIED_PING_MS);
    return new Promise((resolve, reject) => {
      this.unanswered.set(id, { send, resolve, reject });
      if (this.latest) send();
    }).finally(() => {
      this.unanswered.delete(id);
      clearTimeout(hurry);
    });
  }

  private hello(): Hello {
    const { watch, seat = this.seat } = this.viewpoint;
    const token = identity()?.token;
    this.tokenShown = token;
    const manner = { room: true, changes: true, recent: RECENT_EVENTS };
    return { token, since: this.seq, chat_since: this.chatSeq, seat, watch, ...manner };
  }

  private hear(message: Message): void {
    this.heard = true;
    if (message.type === "update") {
      this.failures = 0;
      this.listener.online(true);
      for (const { send } of this.unanswered.values()) send();
      this.receive(message);
    } else if (message.type === "changes" && this.latest) {
      this.receive({ ...this.latest, ...message.fields });
      for (const id of message.answered ?? []) this.unanswered.get(id)?.resolve();
    } else if (message.type === "checked") {
      this.unanswered.get(message.id)?.resolve(message.verdict);
    } else if (message.type === "refused") {
      this.unanswered.get(message.id)?.reject(new Refused(message.problem));
    } else if (message.type === "room") {
      this.chatSeq = message.chat.at(-1)?.seq ?? this.chatSeq;
      this.listener.room(message);
    } else if (message.type === "point") {
      this.listener.point(message);
    } else if (message.type === "error" && message.status === 401) {
      handleUnauthorized(message); // the server closes this socket, and the next comes as a spectator
    } else if (message.type === "error" && isTransient(message)) {
      this.lost();
    } else if (message.type === "error") {
      this.close();
      this.listener.refused(message);
    }
  }

  private receive(update: Update): void {
    this.latest = update;
    if (update.seq < this.seq || this.closed) return;
    const events = update.events.filter((event) => event.seq > this.seq);
    this.seq = update.seq;
    this.listener.update({ ...update, events });
  }

  /** A phone that changes network loses its socket without being told. */
  private ping(): void {
    const silent = !this.heard;
    this.heard = false;
    this.pingLater();
    if (silent) this.lost();
    else this.channel?.ping();
  }

  private pingLater(): void {
    clearTimeout(this.pinger);
    const wait = this.latest && this.unanswered.size ? HURRIED_PING_MS : PING_MS;
    this.pinger = setTimeout(() => this.ping(), wait);
  }

  private readonly wake = () => {
    if (!document.hidden) this.connect();
  };

  private lost(): void {
    this.drop();
    this.listener.online(false);
    const wait = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.failures++);
    this.retry = setTimeout(() => this.connect(), wait);
  }

  private drop(): void {
    clearTimeout(this.retry);
    clearTimeout(this.pinger);
    this.channel?.close();
    this.channel = this.latest = null;
  }
}
