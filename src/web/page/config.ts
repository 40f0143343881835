/** What the build tells each page about itself and the site. */

import type { Manifest } from "../schema/manifest";

export interface PageConfig {
  /** The way from this page to the site's root, such as "../../". */
  base: string;
  /** This page's address from the root, such as "lecons/seuil/". */
  page: string;
  /** Every page, by address, with the names of its exercises. */
  exercises: Record<string, string[]>;
  python: Manifest;
}

export const config = JSON.parse(
  document.getElementById("lk-config")?.textContent ?? "",
) as PageConfig;

export const siteRoot = new URL(config.base, location.href);

/** An element that the built page is known to hold. */
export function find<T extends Element = HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`No ${selector} in the page`);
  return element;
}
