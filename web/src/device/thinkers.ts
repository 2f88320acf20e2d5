/** One worker for each lane of hoitoi/browser/executor.py, from when it is first needed. */
import { type Remote, wrap } from "comlink";
import type { Thinker } from "./thinker.worker";

class Lane {
  private running: { worker: Worker; thinker: Remote<Thinker> } | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  run(job: string, seconds: number): Promise<string> {
    const turn = this.queue.then(() => this.runNow(job, seconds));
    this.queue = turn.catch(() => this.stop());
    return turn;
  }

  stop(): void {
    this.running?.worker.terminate();
    this.running = null;
  }

  private async runNow(job: string, seconds: number): Promise<string> {
    if (!this.running) {
      const worker = new Worker(new URL("./thinker.worker.ts", import.meta.url), {
        type: "module",
      });
      this.running = { worker, thinker: wrap<Thinker>(worker) };
    }
    const { worker, thinker } = this.running;
    let timer = 0;
    return new Promise<string>((resolve, reject) => {
      worker.onerror = () => reject(new Error("a worker has failed"));
      const run = () => {
        timer = setTimeout(() => reject(new Error("a job has taken too long")), seconds * 1000);
        return thinker.run(job);
      };
      thinker.start().then(run).then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }
}

const lanes = { bots: new Lane(), coach: new Lane() };

export const think = (lane: keyof typeof lanes, job: string, seconds: number) =>
  lanes[lane].run(job, seconds);

export function stopThinking(): void {
  for (const lane of Object.values(lanes)) lane.stop();
}
