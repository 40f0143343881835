/** The place where a cell's outputs show: the built ones, or those of a run as they come. */

import { renderOutput } from "../output/render";
import { type Output, PROBLEM } from "../schema/shown";
import { config } from "../page/config";
import { enableScrollers } from "../page/scrollers";
import { element } from "../page/dom";

export class Outputs {
  private shown: HTMLElement;
  /** The text printed since the last output of another kind. */
  private printed = "";

  constructor(private readonly built: HTMLElement) {
    this.shown = built;
  }

  get live(): boolean {
    return this.shown !== this.built;
  }

  get empty(): boolean {
    return !this.shown.firstChild;
  }

  /** Make way for a run's outputs. The page below stays where it is until `finish`. */
  start(): void {
    const fresh = element("div", "lk-outputs");
    fresh.style.minHeight = `${this.shown.offsetHeight}px`;
    this.swap(fresh);
    this.printed = "";
    enableScrollers(fresh);
  }

  add(output: Output, clean = (html: string) => html): void {
    if (output.output_type === "stream") {
      if (this.printed) this.shown.lastElementChild?.remove();
      // A carriage return starts its line again.
      this.printed = (this.printed + output.text).replace(/(^|\n)[^\n]*\r(?=[^\r\n])/g, "$1");
      output = { ...output, text: this.printed };
    } else this.printed = "";
    const problem = "data" in output ? output.data[PROBLEM] : undefined;
    // The lesson that says more may be left out of this site.
    if (problem && !(`lecons/${encodeURIComponent(problem.lesson ?? "")}/` in config.exercises))
      output = { output_type: "display_data", data: { [PROBLEM]: { ...problem, lesson: "" } } };
    this.shown.insertAdjacentHTML("beforeend", clean(renderOutput(output, config.base)));
  }

  finish(): void {
    this.shown.style.minHeight = "";
  }

  show(outputs: Output[], clean?: (html: string) => string): void {
    this.start();
    outputs.forEach((output) => this.add(output, clean));
    this.finish();
  }

  restore(): void {
    this.swap(this.built);
  }

  private swap(next: HTMLElement): void {
    if (next !== this.shown) this.shown.replaceWith(next);
    this.shown = next;
  }
}
