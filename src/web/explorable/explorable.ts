/** Bring a built explorable to life: look up the setting's views, and repaint those that changed. */

import { hideTip } from "../chart/tooltip";
import { updateChart } from "../chart/update";
import { morph } from "../page/morph";
import { renderBundle } from "../output/render";
import { CHART, type Bundle, type Explorable } from "../schema/shown";
import { config, find, siteRoot } from "../page/config";
import { attachControl, attachDragging } from "./controls";
import { rowsAt } from "./data";

const ANNOUNCE_AFTER = 400; // ms: a screen reader should hear where a slider stops, not its path

/** `data` is for an explorable computed in the page; a built one fetches its own. */
export function attachExplorable(root: HTMLElement, data?: Explorable): void {
  const holders = [...root.querySelectorAll<HTMLElement>(".lk-view")];
  const knobs = [...root.querySelectorAll<HTMLElement>(".lk-control")].map((element) =>
    attachControl(element, () => (data ? paint(data) : void load())),
  );
  const failure = Object.assign(document.createElement("p"), { className: "lk-problem lk-error" });
  let shown: Bundle[] = [];
  let loading = false;
  let announcement: ReturnType<typeof setTimeout> | undefined;

  function paint(from: Explorable): void {
    const views = rowsAt(
      from,
      knobs.map(({ position }) => position),
    ).flat();
    hideTip();
    views.forEach((view, at) => {
      if (view === shown[at]) return;
      if (view[CHART]) updateChart(holders[at], shown[at]?.[CHART], view[CHART]);
      else morph(holders[at], renderBundle(view, config.base));
    });
    shown = views;
    const setting = knobs.map(
      ({ control, position }) => `${control.label}\u00a0: ${control.texts[position]}`,
    );
    find(root, ".lk-setting").textContent = setting.join("\u00a0; ");
    clearTimeout(announcement);
    announcement = setTimeout(announce, ANNOUNCE_AFTER);
  }

  function announce(): void {
    const sentences = [...root.querySelectorAll(".lk-html > p")].map((p) => p.textContent);
    const charts = [...root.querySelectorAll(".lk-plot")].map((plot) => plot.ariaLabel);
    find(root, ":scope > [role=status]").textContent = (sentences.length ? sentences : charts).join(
      " ",
    );
  }

  function start(loaded: Explorable): void {
    data = loaded;
    shown = rowsAt(
      loaded,
      loaded.controls.map((control) => control.start),
    ).flat();
    if (knobs.some(({ control, position }) => position !== control.start)) paint(loaded);
    failure.remove();
    root.dataset.ready = "";
  }

  async function load(): Promise<void> {
    if (loading || data) return;
    loading = true;
    let status = 0;
    try {
      const response = await fetch(new URL(root.dataset.source ?? "", siteRoot));
      status = response.status;
      start((await response.json()) as Explorable);
    } catch {
      failure.setAttribute("role", "alert");
      failure.textContent =
        status === 404
          ? "Le site vient d'être mis à jour\u00a0: rechargez la page pour animer cette figure."
          : "La figure reste à son réglage de départ, car ses données n'ont pas pu être " +
            "téléchargées. Vérifiez votre connexion, puis changez un réglage pour réessayer.";
      find(root, ".lk-controls").append(failure);
    } finally {
      loading = false;
    }
  }

  attachDragging(root, knobs);
  if (data) return start(data);
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      void load();
    },
    { rootMargin: "600px" },
  );
  watcher.observe(root);
}
