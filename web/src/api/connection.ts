import { failedWith, handleUnauthorized, identity, OFFLINE, post, TRANSIENT } from "./client";
import { type Channel, type Hello, type Message, type Pointer, transport } from "./transport";
import type { Problem, Room, Update } from "./types";

const PING_MS = 5000;
const RETRY_MS = 1000;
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

const isTransient = ({ status, key }: Problem) =>
  TRANSIENT.includes(status) && key !== "refuse.unreadable_table";

/** A table's updates, each event once and in order, across any number of broken connections. */
export class Connection {
  private channel: Channel | null = null;
  private seq = 0;
  private chatSeq = 0;
  private seat: number | null = null;
  private heard = true;
  private failures = 0;
  private closed = false;
  private retry = 0;
  private readonly pinger = setInterval(() => this.ping(), PING_MS);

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
    clearInterval(this.pinger);
    document.removeEventListener("visibilitychange", this.wake);
    removeEventListener("online", this.wake);
    removeEventListener("offline", this.wake);
    this.drop();
  }

  /** Also the way to show the server a token that this browser has just been given. */
  connect(): void {
    this.drop();
    if (this.closed) return;
    this.heard = true;
    this.channel = transport().subscribe(this.id, {
      hello: () => this.hello(),
      message: (message) => this.hear(message),
      lost: () => this.lost(),
    });
  }

  /** Looks from one of the player's seats. With null, from whichever is waited for. */
  lookFrom(seat: number | null): void {
    if (seat === this.seat) return;
    this.seat = seat;
    this.connect();
  }

  /** Sends a move until the server answers. Sending one twice does no harm. */
  async move(turn: string, move: string): Promise<void> {
    while (!this.closed) {
      try {
        const path = `/tables/${this.id}/moves?since=${this.seq}`;
        this.receive(await post<Update>(path, { turn, move, seat: this.viewpoint.seat }));
        this.lookFrom(null);
        return;
      } catch (error) {
        if (!failedWith(error, OFFLINE, 429)) throw error;
        if (failedWith(error, OFFLINE) && this.channel) this.lost();
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  private hello(): Hello {
    const { watch, seat = this.seat } = this.viewpoint;
    const token = identity()?.token;
    return { token, since: this.seq, chat_since: this.chatSeq, seat, watch, room: true };
  }

  private hear(message: Message): void {
    this.heard = true;
    if (message.type === "update") {
      this.failures = 0;
      this.listener.online(true);
      this.receive(message);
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
    if (update.seq < this.seq || this.closed) return;
    const events = update.events.filter((event) => event.seq > this.seq);
    this.seq = update.seq;
    this.listener.update({ ...update, events });
  }

  /** A phone that changes network loses its socket without being told. */
  private ping(): void {
    if (!this.channel) return;
    const silent = !this.heard;
    this.heard = false;
    if (silent) this.lost();
    else this.channel.ping();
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
    this.channel?.close();
    this.channel = null;
  }
}
