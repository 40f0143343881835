/** The bar under a piece of code: its buttons, its name and size, and the progress of a run. */

import type { Progress } from "../python/client";
import { button, element, handFocus, liveRegion } from "../page/dom";
import { stopAll } from "./tasks";

const LONG = 2; // seconds after which a run shows how long it has lasted
const PHASES = { download: "Téléchargement…", start: "Démarrage de Python…", run: "Exécution…" };

export class Toolbar {
  readonly element: HTMLElement;
  readonly run: HTMLButtonElement;
  readonly size = element("span", "lk-size");
  busy = false;
  private readonly stop = button("Arrêter", stopAll);
  private readonly reset: HTMLButtonElement;
  private readonly about: HTMLElement;
  private readonly status = element("span", "lk-status");
  private readonly bar = element("progress", "");
  private readonly spoken = liveRegion("lk-unseen");
  private resettable = false;
  private progress?: Progress;
  private since = 0;
  private clock?: ReturnType<typeof setInterval>;

  constructor(title: string, verb: string, onRun: () => void, onReset: () => void) {
    this.run = button(verb, onRun, "lk-run");
    this.reset = button("Réinitialiser", onReset);
    this.about = element("span", "lk-about", element("span", "", title), this.size);
    this.bar.setAttribute("aria-label", "Avancement");
    const { run, stop, reset, about, status, bar, spoken } = this;
    this.element = element("div", "lk-toolbar", run, stop, reset, about, status, bar, spoken);
    this.arrange();
  }

  offerReset(resettable: boolean): void {
    this.resettable = resettable;
    this.arrange();
  }

  begin(): void {
    this.busy = true;
    this.progress = undefined;
    this.status.textContent = "En attente de Python…";
    this.bar.removeAttribute("value");
    this.clock = setInterval(() => this.describe(), 1000);
    this.arrange();
  }

  report(progress: Progress): void {
    if (!this.busy) return;
    // Screen readers hear each phase once, not each tenth of a megabyte.
    if (progress.phase !== this.progress?.phase) {
      this.announce(PHASES[progress.phase]);
      this.since = performance.now();
    }
    this.progress = progress;
    if (progress.fraction === undefined) this.bar.removeAttribute("value");
    else this.bar.value = progress.fraction;
    this.describe();
  }

  end(): void {
    this.busy = false;
    clearInterval(this.clock);
    this.announce("");
    this.arrange();
  }

  announce(message: string): void {
    this.spoken.textContent = message;
  }

  private describe(): void {
    if (!this.progress) return;
    const seconds = Math.floor((performance.now() - this.since) / 1000);
    const timed = this.progress.fraction === undefined && seconds >= LONG;
    this.status.textContent = this.progress.message + (timed ? ` ${seconds}\u00a0s` : "");
  }

  private arrange(): void {
    const { busy } = this;
    const show = (part: HTMLElement, shown: boolean): void => {
      if (!shown) handFocus(part, this.run);
      part.hidden = !shown;
    };
    this.run.setAttribute("aria-disabled", String(busy));
    for (const part of [this.stop, this.status, this.bar]) show(part, busy);
    show(this.reset, !busy && this.resettable);
    show(this.about, !busy);
  }
}
