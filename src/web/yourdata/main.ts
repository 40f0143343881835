/** The page « Vos données »: from a table to its settings, and from these to a report. */

import { find } from "../page/config";
import { save } from "../page/files";
import { putFile } from "../python/client";
import { checkSupport } from "../python/connection";
import { Ambiguous, Refused, announceDownload, ask, perform, showUnsupported } from "./activity";
import { goTo, part } from "./parts";
import { chosenThreshold, showReport } from "./report";
import { readSettings, showSettings } from "./settings";
import { enableSources, flagUnread } from "./sources";
import { copyCode } from "./takeaway";
import type { Settings, Source } from "./types";

const [form, report, decimal] = [part("settings"), part("report"), part("decimal")];
let version = 0;
let table: File;
let source: Source;
/** The settings that the report on show was computed from. */
let analysed: Settings | undefined;

/** Nothing of the last table stays on show beside the next one. */
function forget(): void {
  form.hidden = report.hidden = true;
  analysed = undefined;
  version += 1;
  flagUnread(undefined);
}

async function open(file: File, onDisk: boolean): Promise<void> {
  forget();
  decimal.hidden = true;
  const { megabytes, tooLarge } = part("page").dataset;
  if (file.size > Number(megabytes) * 2 ** 20) throw new Refused(tooLarge);
  const own = version;
  // A copy: a browser cannot read a file again once the spreadsheet has saved over it.
  const content = await file.arrayBuffer().catch(() => {
    throw new Refused(
      `Impossible d'ouvrir «\u00a0${file.name}\u00a0». Choisissez de nouveau le fichier.`,
    );
  });
  if (own !== version) return;
  source = { path: "/tmp/table", name: file.name, version, decimal: null };
  putFile(source.path, new Blob([content]));
  part("save-table").hidden = onDisk;
  table = file;
  await describe();
}

async function describe(): Promise<void> {
  forget();
  try {
    showSettings(await ask("describe", { source }));
  } catch (error) {
    if (!(error instanceof Ambiguous)) throw error;
    part("question").textContent = error.message;
    for (const button of decimal.querySelectorAll("button")) button.ariaPressed = "false";
    decimal.hidden = false;
    return decimal.focus();
  }
  flagUnread(table);
  form.hidden = false;
  flagStale();
  goTo(form);
}

async function analyse(): Promise<void> {
  const settings = readSettings();
  showReport(await ask("report", { source, settings }));
  analysed = settings;
  report.hidden = false;
  flagStale();
  goTo(report);
}

function flagStale(): void {
  const stale = analysed && JSON.stringify(analysed) !== JSON.stringify(readSettings());
  part("stale").hidden = !stale;
}

async function savePredictions(): Promise<void> {
  const given = { source, settings: analysed!, threshold: chosenThreshold() };
  const { text } = await ask("predictions", given);
  save(new File([text], "predictions.csv", { type: "text/csv" }));
}

async function openExample(): Promise<void> {
  forget();
  const { name, text } = await ask("example", {});
  await open(new File([text], name), false);
}

export function enableYourData(): void {
  try {
    checkSupport();
  } catch {
    return showUnsupported();
  }
  const sources = part<HTMLFieldSetElement>("sources");
  enableSources((file, onDisk) => void perform(sources, () => open(file, onDisk)));
  part("example").onclick = () => perform(sources, openExample, "example");
  for (const button of decimal.querySelectorAll("button"))
    button.onclick = () => {
      for (const each of decimal.querySelectorAll("button"))
        each.ariaPressed = String(each === button);
      source = { ...source, decimal: button.value };
      void perform(decimal, describe);
    };
  form.onchange = flagStale;
  find<HTMLFormElement>(form, "form").onsubmit = (event) => {
    event.preventDefault();
    void perform(part("launch"), analyse, JSON.stringify(readSettings()));
  };
  part("copy").onclick = copyCode;
  part("save-table").onclick = () => save(table);
  part("save-predictions").onclick = () => perform(part("exports"), savePredictions, "export");
  sources.disabled = false;
  void announceDownload();
}
