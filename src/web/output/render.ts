/** Outputs as HTML. The build calls this too, so a rerun cell looks like its built self. */

import { paintChart } from "../chart/paint";
import { escape } from "../page/html";
import {
  CHART,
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
  if (bundle["image/png"]) {
    const source = `data:image/png;base64,${escape(bundle["image/png"])}`;
    return `<img class="lk-picture" alt="Figure tracée par votre code" src="${source}">`;
  }
  return text(bundle["text/plain"] ?? "");
}

function text(content: string): string {
  return `<pre class="lk-text">${escape(content.replace(/\n$/, ""))}</pre>`;
}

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
    "</div>"
  );
}
