/** A lesson's cell: it runs, after the cells that it needs, and says where its output comes from. */

import type { Output } from "../schema/shown";
import { find } from "../page/config";
import * as python from "../python/client";
import { SESSION, advance, errorIn } from "./chain";
import { button, element } from "../page/dom";
import { Outputs } from "../workbench/outputs";
import { Workbench } from "../workbench/workbench";

const ALONE = "alone";
const ORIGINS = {
  built: "Résultat du cours",
  live: "Votre résultat",
  partial: "Résultat partiel",
  edited: "Résultat périmé\u00a0: le code a changé.",
  above: "Résultat périmé\u00a0: une cellule plus haut a changé.",
};

const same = (a: string[], b: string[]) => a.every((code, at) => code === b[at]);

export class Cell {
  readonly name: string;
  readonly bench: Workbench;
  private readonly standalone: boolean;
  private readonly outputs: Outputs;
  private readonly origin = element("div", "lk-origin");
  /** The run that gave the outputs shown, unless they are the built ones. */
  private result?: { sources: string[]; complete: boolean };

  /** `page` holds all the page's cells, this one included, from top to bottom. */
  constructor(
    private readonly root: HTMLElement,
    private readonly page: Cell[],
  ) {
    this.name = root.dataset.name ?? "";
    this.standalone = "standalone" in root.dataset;
    const built = find(root, ".lk-outputs");
    this.outputs = new Outputs(built);
    this.bench = new Workbench(root, {
      title: `${this.name} · modifiable`,
      label: `Code de la ${this.name}`,
      verb: "Exécuter",
      sources: () => this.sources(),
      run: () => void this.run(),
      onChange: () => page.forEach((cell) => cell.describe()),
      onReset: () => {
        this.result = undefined;
        this.outputs.restore();
      },
    });
    built.before(this.origin);
    root.setAttribute("role", "group");
    root.setAttribute("aria-label", this.name);
  }

  /** Resolves to whether the cells below can follow. */
  async run(): Promise<boolean> {
    const [cells, sources] = [this.needs(), this.sources()];
    let summary = "";
    const succeeded = await this.bench.perform(async (onProgress) => {
      // One download for the whole chain, with the size that the toolbar announced.
      if (cells.length > 1) await python.warm(sources, onProgress);
      const step = async (at: number): Promise<boolean> => {
        const cell = cells[at];
        if (cell !== this) return this.runAbove(cell, sources.slice(0, at + 1), onProgress);
        const outputs = await this.runOwn(sources, onProgress);
        const error = errorIn(outputs);
        summary = error
          ? `Erreur dans la ${this.name}. ${error.explanation || error.message}`
          : `La ${this.name} a été exécutée.`;
        return this.accepts(outputs);
      };
      if (!this.standalone) return advance(sources, step);
      python.reset(ALONE);
      return step(0);
    });
    if (summary) this.bench.toolbar.announce(summary);
    return succeeded ?? false;
  }

  /** A button that takes the reader to this cell. */
  link(): HTMLElement {
    return button(`Voir la ${this.name}`, () => {
      this.bench.toolbar.run.focus({ preventScroll: true });
      this.bench.toolbar.element.scrollIntoView({ block: "center" });
    });
  }

  private needs(): Cell[] {
    return this.standalone ? [this] : this.page.slice(0, this.page.indexOf(this) + 1);
  }

  private sources(): string[] {
    return this.needs().map((cell) => cell.bench.source.text);
  }

  private accepts(outputs: Output[]): boolean {
    return "raises" in this.root.dataset || !errorIn(outputs);
  }

  private async runOwn(sources: string[], onProgress: python.OnProgress): Promise<Output[]> {
    const result = { sources, complete: false };
    // The previous outputs stay until there is something to put in their place.
    const begin = (): void => {
      if (this.result === result) return;
      this.result = result;
      this.outputs.start();
    };
    try {
      const outputs = await python.run({
        source: sources.at(-1)!,
        name: this.name,
        session: this.standalone ? ALONE : SESSION,
        onProgress,
        onOutput: (output) => {
          begin();
          this.outputs.add(output);
          this.describe();
        },
      });
      begin();
      result.complete = true;
      return outputs;
    } finally {
      this.outputs.finish();
      this.describe();
    }
  }

  private async runAbove(
    cell: Cell,
    sources: string[],
    report: python.OnProgress,
  ): Promise<boolean> {
    const outputs = await python.run({
      source: sources.at(-1)!,
      name: cell.name,
      session: SESSION,
      onProgress: (progress) =>
        report(
          progress.phase === "run"
            ? { ...progress, message: `Exécution de la ${cell.name}…` }
            : progress,
        ),
    });
    const accepted = cell.accepts(outputs);
    // A standalone cell shows what it gives alone, unless its error is what stops the chain.
    if (!cell.standalone || !accepted) {
      cell.result = { sources: sources.slice(-cell.needs().length), complete: true };
      cell.outputs.show(outputs);
      cell.bench.notices.clear("run");
      cell.describe();
    }
    if (!accepted) {
      const message = `Cette cellule n'a pas été exécutée, car la ${cell.name} s'arrête sur une erreur.`;
      this.bench.notices.show("run", message, cell.link());
    }
    return accepted;
  }

  private describe(): void {
    const { result } = this;
    const now = this.sources();
    const originals = this.needs().map((cell) => cell.bench.source.original);
    const basis = result?.sources ?? originals;
    let origin: keyof typeof ORIGINS = !result ? "built" : result.complete ? "live" : "partial";
    if (!same(basis, now)) origin = basis.at(-1) === now.at(-1) ? "above" : "edited";
    let label = ORIGINS[origin];
    if (origin === "live" && this.outputs.empty)
      label = "Cellule exécutée\u00a0: elle n'affiche rien.";
    else if (origin === "live" && !same(basis, originals))
      label += ". Le texte de la leçon décrit toujours le code d'origine.";
    this.root.dataset.origin = origin;
    this.origin.textContent = label;
    this.origin.hidden = this.outputs.empty && origin !== "live";
    this.bench.toolbar.offerReset(this.bench.edited || this.outputs.live);
  }
}
