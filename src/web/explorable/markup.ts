/** An explorable at its default setting: the whole figure before any data or script has loaded. */

import { escape } from "../page/html";
import { renderBundle } from "../output/render";
import type { Control, Explorable } from "../schema/shown";
import { rowsAt } from "./data";

function slider({ label, texts, start }: Control, id: string): string {
  const widest = Math.max(...texts.map((text) => text.length));
  return (
    `<label for="${id}">${escape(label)}</label>` +
    `<input id="${id}" type="range" min="0" max="${texts.length - 1}" value="${start}" ` +
    `aria-valuetext="${escape(texts[start])}" autocomplete="off">` +
    `<span class="lk-value" aria-hidden="true" style="min-width:${widest}ch">${escape(texts[start])}</span>`
  );
}

/** Evenly spaced values are the slider's own, so that assistive tools read 0,5 and not 50. */
function withOwnScale(input: string, { values, start }: Control): string {
  const step = Number((values[1] - values[0]).toPrecision(10));
  const even = values.every((value, at) => Math.abs(values[0] + at * step - value) < 1e-9);
  if (!even || !(step > 0)) return input;
  const scale = `min="${values[0]}" max="${values.at(-1)}" step="${step}" value="${values[start]}"`;
  return input.replace(/min="0" max="\d+" value="\d+"/, scale);
}

function choice({ label, texts, start }: Control, id: string): string {
  const options = texts.map(
    (text, at) =>
      `<label><input type="radio" name="${id}" value="${at}" autocomplete="off"` +
      `${at === start ? " checked" : ""}><span>${escape(text)}</span></label>`,
  );
  return (
    `<span id="${id}">${escape(label)}</span>` +
    `<span class="lk-options" role="radiogroup" aria-labelledby="${id}">${options.join("")}</span>`
  );
}

function steps({ label, texts, start }: Control): string {
  const button = (by: number, name: string, sign: string, spent: boolean) =>
    `<button type="button" data-by="${by}" aria-disabled="${spent}" ` +
    `aria-label="${escape(label)}\u00a0: ${name}">${sign}</button>`;
  return (
    `<span>${escape(label)}</span>${button(-1, "Précédent", "‹", start === 0)}` +
    `<span class="lk-value" role="status">${escape(texts[start])}</span>` +
    button(1, "Suivant", "Suivant\u00a0›", start === texts.length - 1)
  );
}

function control(which: Control, id: string): string {
  const inner =
    which.kind === "slider"
      ? withOwnScale(slider(which, id), which)
      : which.kind === "choice"
        ? choice(which, id)
        : steps(which);
  const described = escape(JSON.stringify(which));
  return `<div class="lk-control lk-${which.kind}" data-control="${described}">${inner}</div>`;
}

/** `id` is unique in the page; `source` is the address of the data, from the site's root. */
export function renderExplorable(data: Explorable, id: string, source: string): string {
  const { controls } = data;
  const setting = controls.map(({ label, texts, start }) => `${label}\u00a0: ${texts[start]}`);
  const rows = rowsAt(
    data,
    controls.map(({ start }) => start),
  ).map((row) => row.map((view) => `<div class="lk-view">${renderBundle(view, "")}</div>`));
  return (
    `<div class="lk-explorable" data-source="${escape(source)}" role="group" ` +
    `aria-label="Figure interactive">` +
    `<div class="lk-controls">${controls.map((each, at) => control(each, `${id}-${at}`)).join("")}</div>` +
    `<p class="lk-setting">${escape(setting.join("\u00a0; "))}</p>` +
    `<div class="lk-views">${rows.map((row) => `<div class="lk-row">${row.join("")}</div>`).join("")}</div>` +
    `<div class="lk-unseen" role="status"></div></div>`
  );
}
