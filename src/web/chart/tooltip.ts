/** Show a point's values on hover, on touch, and from the keyboard, for every chart of the page. */

import type { Tip } from "./tips";

const REACH = 40; // pixels

const bubble = Object.assign(document.createElement("div"), { className: "lk-tip" });
const marker = Object.assign(document.createElement("div"), { className: "lk-tip-marker" });
// A plot is an image to screen readers: what is written inside it would not be read.
const spoken = Object.assign(document.createElement("div"), { className: "lk-unseen" });
let current = 0;

const plotOf = (event: Event) => (event.target as Element).closest?.<HTMLElement>(".lk-plot");

function tipsIn(plot: HTMLElement): Tip[] {
  return [...plot.querySelectorAll<SVGElement>("[data-tips]")].flatMap(
    (layer) => JSON.parse(layer.dataset.tips ?? "[]") as Tip[],
  );
}

export function hideTip(): void {
  bubble.remove();
  marker.remove();
}

function show(plot: HTMLElement, [left, top, text]: Tip): void {
  bubble.textContent = text;
  for (const { style } of [bubble, marker])
    Object.assign(style, { left: `${left}%`, top: `${top}%` });
  // Sliding the bubble by as much as its place keeps it within the plot's width.
  bubble.style.translate = `-${left}% ${top < 30 ? "12px" : "calc(-100% - 12px)"}`;
  plot.append(marker, bubble);
}

function point(event: PointerEvent): void {
  const plot = plotOf(event);
  if (!plot || (event.type === "pointermove" && event.buttons)) return hideTip();
  const box = plot.getBoundingClientRect();
  const distance = ([left, top]: Tip) =>
    Math.hypot(
      box.left + (box.width * left) / 100 - event.clientX,
      box.top + (box.height * top) / 100 - event.clientY,
    );
  // The last painted wins a tie: it is the one on top.
  const nearest = tipsIn(plot).reduce<Tip | undefined>(
    (best, tip) => (distance(tip) <= (best ? distance(best) : REACH) ? tip : best),
    undefined,
  );
  if (nearest) show(plot, nearest);
  else hideTip();
}

function step(plot: HTMLElement, by: number): void {
  const tips = tipsIn(plot);
  if (!tips.length) return;
  current = (current + by + tips.length) % tips.length;
  show(plot, tips[current]);
  spoken.textContent = tips[current][2];
}

export function enableTooltips(): void {
  spoken.setAttribute("role", "status");
  document.body.append(spoken);
  document.addEventListener("pointermove", point);
  document.addEventListener("pointerdown", point);
  document.addEventListener("focusout", (event) => {
    if (bubble.parentElement === event.target) hideTip();
  });
  document.addEventListener("focusin", (event) => {
    const plot = plotOf(event);
    current = 0;
    if (plot?.matches(":focus-visible")) step(plot, 0);
  });
  document.addEventListener("keydown", (event) => {
    const plot = plotOf(event);
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (event.key === "Escape") hideTip();
    if (!plot || !by) return;
    event.preventDefault();
    step(plot, by);
  });
}
