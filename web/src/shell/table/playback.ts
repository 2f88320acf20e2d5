import type { Happening, Update } from "../../api/types";
import type { GameModule } from "../../kit/table";

/** With more than this left to show, the player has been away, and wants to see the table now. */
const LONGEST_BACKLOG_MS = 30_000;

/** The table has events of its own, of which a board knows nothing. */
const isOfTheGame = ({ id }: Happening) => id !== "undo" && !id.startsWith("table.");

export interface Frame {
  /** The update that this frame leads up to; without an `event`, the one that it shows. */
  update: Update;
  view: unknown;
  event: Happening | null;
  /** The events that enter the log with this frame. */
  told: Happening[];
  milliseconds: number;
}

/** Turns updates into frames, and shows each for its time. */
export class Playback {
  log: Happening[] = [];
  /** The update with which the log began. */
  opening?: Update;
  frame: Frame | null = null;
  private queue: Frame[] = [];
  private timer = 0;

  constructor(
    private readonly module: GameModule<unknown>,
    private readonly beats: Record<string, number>,
    private readonly onFrame: () => void,
  ) {}

  add(update: Update): void {
    this.opening ??= update;
    const last = this.queue.at(-1) ?? this.frame;
    this.queue.push(
      ...(last ? this.framesOf(update, last.view) : [settled(update, update.events)]),
    );
    const backlog = this.queue.reduce((sum, frame) => sum + frame.milliseconds, 0);
    if (document.hidden || backlog > LONGEST_BACKLOG_MS) this.skip();
    else if (!this.timer) this.advance();
  }

  /** Shows this update at once. Its events are the whole log. */
  cut(update: Update): void {
    this.log = [];
    this.queue = [settled(update, update.events)];
    this.skip();
  }

  readonly skip = () => this.advance(true);

  stop(): void {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  private framesOf(update: Update, before: unknown): Frame[] {
    const frames: Frame[] = [];
    let view = before;
    let told: Happening[] = [];
    for (const event of update.events) {
      const views = (isOfTheGame(event) && this.module.frames?.(view, event)) || [view];
      const milliseconds = ((this.beats[event.id] ?? 0) * 1000) / views.length;
      view = views.at(-1) ?? view;
      told.push(event);
      for (const each of milliseconds ? views : []) {
        frames.push({ update, view: each, event, told, milliseconds });
        told = [];
      }
    }
    return [...frames, settled(update, told)];
  }

  private advance(toTheEnd = false): void {
    this.stop();
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      this.frame = next;
      if (next.told.length) this.log = [...this.log, ...next.told];
      if (next.milliseconds && !toTheEnd) {
        this.timer = setTimeout(() => this.advance(), next.milliseconds);
        break;
      }
    }
    this.onFrame();
  }
}

function settled(update: Update, told: Happening[]): Frame {
  return { update, view: update.view, event: null, told, milliseconds: 0 };
}
