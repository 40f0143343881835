/** Sliders, choices and step buttons, each reduced to a position among its values. */

import { find } from "../page/config";
import type { Control } from "../schema/shown";

export interface Knob {
  control: Control;
  position: number;
  moveTo(position: number): void;
}

export function attachControl(element: HTMLElement, changed: () => void): Knob {
  const control = JSON.parse(element.dataset.control ?? "") as Control;
  const last = control.texts.length - 1;
  const range = element.querySelector<HTMLInputElement>("[type=range]");
  const [min, step] = [Number(range?.min), Number(range?.step || 1)];
  const buttons = [...element.querySelectorAll("button")];

  const knob: Knob = {
    control,
    position: control.start,
    moveTo(position) {
      if (position === knob.position || position < 0 || position > last) return;
      knob.position = position;
      const text = control.texts[position];
      if (control.kind !== "choice") find(element, ".lk-value").textContent = text;
      if (range) {
        range.value = String(min + position * step);
        range.setAttribute("aria-valuetext", text);
      }
      // Not `disabled`, which would drop the keyboard's focus.
      buttons[0]?.setAttribute("aria-disabled", String(position === 0));
      buttons[1]?.setAttribute("aria-disabled", String(position === last));
      changed();
    },
  };

  const follow = () => {
    const checked = element.querySelector<HTMLInputElement>(":checked");
    if (range) knob.moveTo(Math.round((range.valueAsNumber - min) / step));
    else if (checked) knob.moveTo(Number(checked.value));
  };
  element.addEventListener("input", follow);
  // The reader may have moved it before this script ran.
  queueMicrotask(follow);
  for (const button of buttons)
    button.addEventListener("click", () => knob.moveTo(knob.position + Number(button.dataset.by)));
  return knob;
}

/** Dragging across a chart moves the slider that its rule names. */
export function attachDragging(root: HTMLElement, knobs: Knob[]): void {
  root.addEventListener("pointerdown", (press) => {
    const plot = (press.target as Element).closest<HTMLElement>(".lk-plot");
    const rule = plot?.querySelector<SVGElement>("[data-drag]")?.dataset;
    const knob = knobs.find(({ control }) => control.name === rule?.drag);
    if (!plot || !rule || !knob || press.button !== 0) return;
    const box = plot.getBoundingClientRect();
    const [min, max] = [Number(rule.min), Number(rule.max)];
    const follow = ({ clientX }: PointerEvent) => {
      const value = min + ((clientX - box.left) / box.width) * (max - min);
      const gaps = knob.control.values.map((each) => Math.abs(each - value));
      knob.moveTo(gaps.indexOf(Math.min(...gaps)));
    };
    // A finger that only lands may be about to scroll, or to read a value.
    if (press.pointerType === "mouse") follow(press);
    root.setPointerCapture(press.pointerId);
    root.addEventListener("pointermove", follow);
    const release = () => root.removeEventListener("pointermove", follow);
    root.addEventListener("lostpointercapture", release, { once: true });
  });
}
