/** IndexedDB, as the `Disk` of hoitoi/browser/rows.py, which says what is kept in it. */
import { type IDBPDatabase, openDB } from "idb";

const VERSION = 1;
const ROWS = "rows";

interface Changes {
  add: Record<string, string>;
  put: Record<string, string>;
  delete: string[];
}

let opened: Promise<IDBPDatabase> | null = null;

/** It fails with a `VersionError` if a later version of the site has changed what is stored. */
export function openDisk(): Promise<IDBPDatabase> {
  opened ??= openDB("hoitoi", VERSION, {
    upgrade: (database) => void database.createObjectStore(ROWS),
    blocking: closeDisk,
  });
  return opened;
}

function closeDisk(): void {
  opened?.then((database) => database.close()).catch(() => {});
  opened = null;
}

/** Safari drops the connection of a page that has been out of sight, so a failure opens another. */
async function attempt<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  try {
    return await use(await openDisk());
  } catch (error) {
    closeDisk();
    throw new Error(String(error)); // Python never wakes from a bare DOMException
  }
}

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export const read = (prefix: string) =>
  attempt(async (database) => JSON.stringify(await database.getAll(ROWS, startingWith(prefix))));

export const write = (text: string) =>
  attempt(async (database) => {
    const changes: Changes = JSON.parse(text);
    const transaction = database.transaction(ROWS, "readwrite", { durability: "strict" });
    const { store, done } = transaction;
    try {
      await Promise.all([
        done,
        ...Object.entries(changes.add).map(([key, value]) => store.add(value, key)),
        ...Object.entries(changes.put).map(([key, value]) => store.put(value, key)),
        ...changes.delete.map((prefix) => store.delete(startingWith(prefix))),
      ]);
      return true;
    } catch (error) {
      if ((error as Error | null)?.name === "ConstraintError") return false;
      throw error;
    }
  });
