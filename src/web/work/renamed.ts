/** A lesson that has changed its address takes back the work stored under the old one. */

import { config } from "../page/config";
import { shelve, shelved } from "../page/shelf";
import { keys, read, write } from "../page/storage";
import { merge } from "./merge";

const KEY = /^(\w+):([^#]*)#(.*)$/s;

/** `marks` are those of this page's cells. Only the outputs are still to move when it returns. */
export async function adoptRenamed(marks: string[]): Promise<void> {
  const gone = new Map<string, { key: string; kind: string; name: string }[]>();
  for (const key of keys("")) {
    const [, kind, page, name] = KEY.exec(key) ?? [];
    if (kind && !(page in config.exercises))
      gone.set(page, [...(gone.get(page) ?? []), { key, kind, name }]);
  }
  const mine = [...gone].filter(([, records]) => {
    const drafts = records
      .map(({ key }) => (read(key) as { marks?: string[] } | null)?.marks)
      .filter(Array.isArray);
    const names = new Set(records.filter(({ kind }) => kind !== "draft").map(({ name }) => name));
    const holders = Object.entries(config.exercises).filter(([, all]) =>
      [...names].every((name) => all.includes(name)),
    );
    // A draft remembers its page's cells; answers, only the names of their exercises.
    return drafts.length
      ? drafts.some((old) => 2 * old.filter((mark) => marks.includes(mark)).length > old.length)
      : holders.length === 1 && holders[0][0] === config.page;
  });
  for (const { key, kind, name } of mine.flatMap(([, records]) => records))
    if (merge(`${kind}:${config.page}#${name}`, read(key)) !== "refused") write(key, null);
  for (const [page] of mine)
    for (const [key, result] of await shelved(`draft:${page}#`)) {
      await shelve(key.replace(page, config.page), result);
      await shelve(key, null);
    }
}
