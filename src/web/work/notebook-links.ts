/** A notebook names the site that it installs from. Correct that when the site has been moved. */

import { siteRoot } from "../page/config";
import { save } from "../page/files";

/** `bar` holds the address that the site was built for. */
export async function fetchNotebook(
  bar: HTMLElement,
  address: string,
): Promise<string | undefined> {
  const response = await fetch(new URL(address, siteRoot)).catch(() => undefined);
  const text = response?.ok ? await response.text().catch(() => undefined) : undefined;
  return text?.replaceAll(bar.dataset.site ?? siteRoot.href, siteRoot.href);
}

export function attachDownloads(bar: HTMLElement): void {
  if (bar.dataset.site === siteRoot.href) return;
  for (const link of bar.querySelectorAll<HTMLAnchorElement>("a[download]"))
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      const text = await fetchNotebook(bar, link.href);
      if (text) save(new File([text], link.download, { type: "application/octet-stream" }));
      // The browser then says why in its own words.
      else (link.cloneNode() as HTMLElement).click();
    });
}
