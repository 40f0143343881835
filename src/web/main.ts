/** The script of every page. The editor and Python are fetched only when a reader asks for them. */

import { enableCells } from "./runnable";
import { enableTooltips } from "./chart/tooltip";
import { attachDownloads } from "./work/notebook-links";
import { keepWords } from "./exercise/answers";
import { enableTransfer } from "./work/transfer";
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
// First, since a renamed lesson takes its stored work back there.
enableCells();
enableProgress();
enableScrollers(find(document, "article"));
each(".lk-explorable", attachExplorable);
each(".lk-exercise", attachHints);
each(".lk-exercise[data-kind=choice]", attachChoice);
each(".lk-exercise[data-kind=numeric]", attachNumeric);
each(".lk-task textarea", (field) =>
  keepWords(field.closest<HTMLElement>(".lk-task")!.dataset.name!, field as HTMLTextAreaElement),
);
each(".lk-work", enableTransfer);
each(".lk-downloads", attachDownloads);
each(".lk-yourdata", (page) => {
  import("./yourdata/main").then(
    ({ enableYourData }) => enableYourData(),
    () => page.classList.add("lk-unsupported"),
  );
});
