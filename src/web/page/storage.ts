/** What a reader keeps in this browser. Storage may be refused or full: nothing here throws. */

import { siteRoot } from "./config";

// Several sites can share one origin, as they do on GitHub Pages.
const prefix = `lessonkit:${siteRoot.pathname}:`;

export function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

/** Store a value, or remove it with null. Returns whether the browser accepted. */
export function write(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keys(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix + start))
      .map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** Call `refresh` whenever another tab, or another page of this one, may have written. */
export function follow(refresh: () => void): void {
  // A page restored by « Back » has slept through the other pages' events.
  for (const event of ["storage", "pageshow"]) addEventListener(event, refresh);
}
