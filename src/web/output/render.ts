/** Outputs as HTML. The build calls this too, so a rerun cell looks like its built self. */

import { paintChart } from "../chart/paint";
import { escape } from "../page/html";
import {
  CHART,
  FIGURE,
  FILE,
  type Figure,
  FORMULA,
  PROBLEM,
  type Bundle,
  type Formula,
  type Output,
  type Problem,
} from "../schema/shown";

/** `base` is the way from the page to the site's root. */
export function renderOutput(output: Output, base: string): string {
  return output.output_type === "stream" ? text(output.text) : renderBundle(output.data, base);
}

export function renderBundle(bundle: Bundle, base: string): string {
  if (bundle[CHART]) return paintChart(bundle[CHART]);
  if (bundle[FORMULA]) return formula(bundle[FORMULA]);
  if (bundle[PROBLEM]) return problem(bundle[PROBLEM], base);
  if (bundle["text/html"] !== undefined)
    return `<div class="lk-html">${html(bundle["text/html"])}</div>`;
  if (bundle[FIGURE]) return figure(bundle[FIGURE]);
  if (bundle[FILE]) return file(bundle[FILE].name);
  return text(bundle["text/plain"] ?? "");
}

function text(content: string): string {
  return `<pre class="lk-text">${escape(content.replace(/\n$/, ""))}</pre>`;
}

/** With no `<` or `>`: the sanitiser of stored outputs drops an attribute that holds markup. */
export const imageAddress = (svg: string): string =>
  `data:image/svg+xml,${svg.replace(/[%#<>]/g, encodeURIComponent)}`;

/** An image, so that its scripts and identifiers stay out of the page. */
function figure({ alt, image, width, height }: Figure): string {
  const source = escape(imageAddress(image.replaceAll("'", "&apos;").replaceAll('"', "'")));
  return (
    `<div class="lk-html"><img class="lk-picture" alt="${escape(alt)}" width="${width}" ` +
    `height="${height}" style="--width:${width}px" src="${source}"></div>`
  );
}

function file(name: string): string {
  return (
    `<p class="lk-file">Fichier créé\u00a0: <code>${escape(name)}</code> ` +
    `<button type="button" class="lk-button" data-file="${escape(name)}">Télécharger</button></p>`
  );
}

const ADD_FILE =
  '<p><button type="button" class="lk-button" data-add-file>Ajouter un fichier</button></p>';

/** pandas sends a style sheet that would apply to the whole page. */
function html(content: string): string {
  return content.replace(/<style scoped>[^]*?<\/style>/g, "");
}

function formula({ tex, slots }: Formula): string {
  const filled = tex.replace(/SLOT(\d+)END/g, (_, index: string) => escape(slots[Number(index)]));
  return `<div class="lk-formula">${filled}</div>`;
}

function problem(found: Problem, base: string): string {
  if (found.kind === "limit")
    return `<p class="lk-problem lk-warning">${escape(found.message)}</p>`;
  const places = (found.trace ?? []).map(
    ({ cell, line, code }) =>
      `<div class="lk-place">${escape(cell)}, ligne ${line}<code>${escape(code)}</code></div>`,
  );
  const address = `${base}lecons/${encodeURIComponent(found.lesson ?? "")}/`;
  const link = found.lesson ? ` <a href="${escape(address)}">Voir la leçon</a>.` : "";
  return (
    `<div class="lk-problem lk-${found.kind}">` +
    `<b>${found.kind === "error" ? "Erreur" : "Avertissement"}</b>${places.join("")}` +
    `<pre>${escape(`${found.name}: ${found.message}`)}</pre>` +
    (found.explanation ? `<p>${escape(found.explanation)}${link}</p>` : "") +
    (["FileNotFoundError", "URLError"].includes(found.name) ? ADD_FILE : "") +
    "</div>"
  );
}
