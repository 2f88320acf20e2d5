/** A worker for long jobs: searches, hints, reviews and uploads. */
import { expose } from "comlink";
import { startPython } from "./python";

const jobs = startPython().then((python) => python.pyimport("hoitoi.browser.jobs"));

const thinker = {
  start: async () => void (await jobs),
  run: async (job: string): Promise<string> => (await jobs).run(job),
};

export type Thinker = typeof thinker;
expose(thinker);
