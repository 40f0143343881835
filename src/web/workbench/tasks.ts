/** What the page asks of Python, one task at a time, and what each would cost to download. */

import * as python from "../python/client";
import { Stopped } from "../python/errors";

const SETTLE = 150; // milliseconds without a keystroke before sizes are worked out again

let queue: Promise<unknown> = Promise.resolve();
let stops = 0;
let warmed = false;
const sizes: (() => Promise<void>)[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

/** A task can be several runs, which another task's must not come between. */
export function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const asked = stops;
  const result = queue.then(() => (asked === stops ? task() : Promise.reject(new Stopped())));
  queue = result.then(refreshSizes, refreshSizes);
  return result;
}

/** End the running task and those that wait. */
export function stopAll(): void {
  stops += 1;
  warmed = false;
  python.stop();
}

/** A reader who edits will run: start the light tier. A failure shows when they do. */
export function warmUp(): void {
  if (!warmed) void python.warm([]).then(refreshSizes, () => {});
  warmed = true;
}

/** A reader who already has Python has run cells before: start it when one comes on screen. */
export function warmUpOnSight(roots: Iterable<Element>): void {
  const watcher = new IntersectionObserver(async (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    if (!(await python.pendingDownload([])).bytes) warmUp();
  });
  for (const root of roots) watcher.observe(root);
}

export function refreshSizes(): void {
  clearTimeout(timer);
  timer = setTimeout(() => sizes.forEach((refresh) => void refresh()), SETTLE);
}

/** Keep `place` saying what running this code would download. */
export function showSize(place: HTMLElement, sources: () => string[]): void {
  let latest = 0;
  sizes.push(async () => {
    const request = ++latest;
    const { bytes, foreign } = await python.pendingDownload(sources());
    if (request !== latest) return;
    const megabytes = Math.max(bytes / 1e6, 0.1)
      .toFixed(1)
      .replace(".", ",");
    const origin = foreign ? ", en partie depuis un autre site" : " à télécharger";
    place.textContent = bytes ? `${megabytes}\u00a0Mo${origin}` : "";
  });
  refreshSizes();
}
