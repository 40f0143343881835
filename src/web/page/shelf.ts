/** Outputs are kept in IndexedDB: they are large, and must never take the room of a draft. */

import { createStore, del, promisifyRequest, set, type UseStore } from "idb-keyval";

import { siteRoot } from "./config";

let store: UseStore | undefined;

/** Storage may be refused or full: outputs can be computed again, so nothing here throws. */
async function using<T>(action: (store: UseStore) => Promise<T>): Promise<T | undefined> {
  try {
    return await action((store ??= createStore(`lessonkit:${siteRoot.pathname}`, "outputs")));
  } catch {
    return undefined;
  }
}

/** Store a value, or remove it with null. */
export async function shelve(key: string, value: unknown): Promise<void> {
  await using((store) => (value === null ? del(key, store) : set(key, value, store)));
}

export async function shelved(start = ""): Promise<Map<string, unknown>> {
  const read = (objects: IDBObjectStore) => {
    const range = IDBKeyRange.bound(start, `${start}\uffff`);
    return Promise.all([
      promisifyRequest(objects.getAllKeys(range)),
      promisifyRequest(objects.getAll(range)),
    ]);
  };
  const [keys, values] = (await using((store) => store("readonly", read))) ?? [[], []];
  return new Map(keys.map((key, at) => [String(key), values[at]]));
}
