import type { Update } from "./types";

/** An update as it differs from the one before: `Changes` of tables/updates/changes.py. */
export interface Changes {
  type: "changes";
  fields: Partial<Update>;
  view?: Record<string, unknown>;
  /** The `id` of each of this page's moves that is now stored. */
  answered?: number[];
}

export function withChanges(last: Update, { fields, view }: Changes): Update {
  return { ...last, ...(view && { view: { ...last.view, ...view } }), ...fields };
}
