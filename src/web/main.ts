/** The script of every page. The editor and Python are fetched only when a reader asks for them. */

import { enableCells } from "./runnable";
import { enableTooltips } from "./chart/tooltip";
import { attachDownloads } from "./notebook-links";
import { attachHints } from "./exercise/feedback";
import { attachChoice, attachNumeric } from "./exercise/forms";
import { enableProgress } from "./exercise/progress";
import { attachExplorable } from "./explorable/explorable";
import { find } from "./page/config";
import { preventZoomOnFocus } from "./page/zoom";
import { enableScrollers } from "./page/scrollers";

function each(selector: string, attach: (element: HTMLElement) => void): void {
  document.querySelectorAll<HTMLElement>(selector).forEach((element) => attach(element));
}

preventZoomOnFocus();
enableTooltips();
enableProgress();
enableScrollers(find(document, "article"));
each(".lk-explorable", attachExplorable);
each(".lk-exercise", attachHints);
each(".lk-exercise[data-kind=choice]", attachChoice);
each(".lk-exercise[data-kind=numeric]", attachNumeric);
each(".lk-downloads", attachDownloads);
each(".lk-yourdata", (page) => {
  import("./yourdata/main").then(
    ({ enableYourData }) => enableYourData(),
    () => page.classList.add("lk-unsupported"),
  );
});
enableCells();
