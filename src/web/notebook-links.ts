/** A notebook names the site that it installs from. Correct that when the site has been moved. */

import { siteRoot } from "./page/config";

export function attachDownloads(bar: HTMLElement): void {
  const built = bar.dataset.site ?? siteRoot.href;
  if (built === siteRoot.href) return;
  for (const link of bar.querySelectorAll<HTMLAnchorElement>("a[download]"))
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      const response = await fetch(link.href).catch(() => undefined);
      const copy = Object.assign(document.createElement("a"), { download: link.download });
      // If it cannot be fetched, the browser says why in its own words.
      copy.href = link.href;
      if (response?.ok) {
        const text = (await response.text()).replaceAll(built, siteRoot.href);
        copy.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      }
      copy.click();
    });
}
