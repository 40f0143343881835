/** Show the report that Python has composed. */

import { attachExplorable } from "../explorable/explorable";
import { renderExplorable } from "../explorable/markup";
import { escape } from "../page/html";
import { renderBundle } from "../output/render";
import { config, find } from "../page/config";
import { part } from "./parts";
import type { Block, Report } from "./types";

const holder = part("sections");

export function showReport({ sections, code }: Report): void {
  holder.innerHTML = sections
    .map(({ title, blocks }) => `<h3>${escape(title)}</h3>${blocks.map(render).join("")}`)
    .join("");
  for (const block of sections.flatMap(({ blocks }) => blocks))
    if (block.kind === "explorable") attachExplorable(find(holder, ".lk-explorable"), block.data);
  part("code").textContent = code;
  part("copied").textContent = "";
}

/** Where the reader has left the threshold, if the report has one. */
export function chosenThreshold(): number | undefined {
  return holder.querySelector<HTMLInputElement>("[type=range]")?.valueAsNumber;
}

function render(block: Block): string {
  switch (block.kind) {
    case "paragraph":
    case "warning": {
      const { text, link } = block;
      const style = block.kind === "warning" ? ' class="lk-problem lk-warning"' : "";
      // In another tab: leaving this page would lose the table and its report.
      const anchor = link
        ? ` <a href="${config.base}lecons/${link.lesson}/" target="_blank">${escape(link.text)}</a>.`
        : "";
      return `<p${style}>${escape(text)}${anchor}</p>`;
    }
    case "list":
      return `<ul>${block.items.map((item) => `<li>${escape(item)}</li>`).join("")}</ul>`;
    case "views": {
      const views = block.bundles.map((bundle) => renderBundle(bundle, config.base));
      return `<div class="lk-row">${views.map((view) => `<div class="lk-view">${view}</div>`).join("")}</div>`;
    }
    case "explorable":
      return renderExplorable(block.data, "lk-threshold", "");
  }
}
