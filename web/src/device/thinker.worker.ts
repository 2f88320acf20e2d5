/** A worker for long jobs: searches, hints, reviews and uploads. */
import { expose } from "comlink";
import { addNetworks, startPython } from "./python";

const python = startPython();
const jobs = python.then((started) => started.pyimport("hoitoi.browser.jobs"));

const thinker = {
  start: async () => void (await jobs),
  async run(job: string): Promise<string> {
    const { run } = await jobs;
    const outcome: string | undefined = run(job);
    if (outcome !== undefined) return outcome;
    await addNetworks(await python);
    return run(job);
  },
};

export type Thinker = typeof thinker;
expose(thinker);
