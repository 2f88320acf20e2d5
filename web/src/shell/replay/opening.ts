import { go } from "../router";

const cameFrom = new Map<string, string>();

/** Opens a replay whose arrow leads back to the route `from`. */
export function openReplay(id: string, from: string): void {
  cameFrom.set(id, from);
  go(`/replay/${id}`);
}

export const wayBackFrom = (id: string) => cameFrom.get(id) ?? "/me";
