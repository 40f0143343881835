/** The form in which the reader sees each column, and chooses the target and the predictors. */

import { escape } from "../page/html";
import { find } from "../page/config";
import { part } from "./parts";
import type { Column, Description, Settings } from "./types";

const target = part<HTMLSelectElement>("target");
const positive = part<HTMLSelectElement>("positive");
const list = part("columns");
let rows: { column: Column; element: HTMLElement; box: HTMLInputElement }[] = [];

target.addEventListener("change", followTarget);
part("untick").onclick = () => tick(() => false);
part("defaults").onclick = () => tick((column) => column.chosen);

export function showSettings(table: Description): void {
  part("summary").textContent = table.summary;
  part("notes").innerHTML = table.notes
    .map((note) => `<p class="lk-problem lk-warning">${escape(note)}</p>`)
    .join("");
  list.replaceChildren();
  rows = table.columns.map(addRow);
  const targets = table.columns.filter(({ classes }) => classes.length);
  target.replaceChildren(
    ...targets.map(({ name }) => new Option(name, name, false, name === table.target)),
  );
  part("outcome").hidden = part("launch").hidden = table.target === null;
  followTarget();
}

export function readSettings(): Settings {
  const chosen = rows.filter(({ box }) => box.checked);
  const coded = chosen.filter(({ element }) => part<HTMLInputElement>("codes", element).checked);
  return {
    target: target.value,
    positive: positive.value,
    predictors: chosen.map(({ column }) => column.name),
    categorical: coded.map(({ column }) => column.name),
  };
}

function addRow(column: Column, at: number): (typeof rows)[number] {
  const model = find(part<HTMLTemplateElement>("column").content, "li");
  const element = list.appendChild(model.cloneNode(true) as HTMLElement);
  const box = part<HTMLInputElement>("use", element);
  part("name", element).textContent = column.name;
  part("reading", element).textContent = column.reading;
  part("objection", element).textContent = column.objection;
  const aside = find(element, "p");
  aside.id = `lk-reading-${at}`;
  box.setAttribute("aria-describedby", aside.id);
  box.checked = column.chosen;
  part("coded", element).hidden = !column.mayBeCodes;
  part("coded-name", element).textContent = column.name;
  return { column, element, box };
}

function followTarget(): void {
  positive.replaceChildren();
  for (const { column, element, box } of rows) {
    const isTarget = column.name === target.value;
    const badge = part("is-target", element);
    if (isTarget || !badge.hidden) box.checked = !isTarget && column.chosen;
    badge.hidden = !isTarget;
    box.disabled = isTarget || !column.usable;
    if (!isTarget) continue;
    for (const { value, text } of column.classes)
      positive.add(new Option(text, value, false, value === column.positive));
  }
}

function tick(wanted: (column: Column) => boolean): void {
  for (const { column, box } of rows) box.checked = !box.disabled && wanted(column);
  list.dispatchEvent(new Event("change", { bubbles: true }));
}
