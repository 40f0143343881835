/** A lesson's cell: it runs, after the cells that it needs, and says where its output comes from. */

import { Task } from "../exercise/task";
import { find } from "../page/config";
import { button, element } from "../page/dom";
import { save } from "../page/files";
import * as python from "../python/client";
import type { Output } from "../schema/shown";
import { markOf } from "../workbench/match";
import { Outputs } from "../workbench/outputs";
import { Workbench } from "../workbench/workbench";
import { SESSION, advance, errorIn } from "./chain";
import { addFiles } from "./files";
import { type Result, keepResult } from "./results";

const ALONE = "alone";
const ORIGINS = {
  built: "Résultat du cours",
  live: "Votre résultat",
  partial: "Résultat partiel",
  edited: "Résultat périmé\u00a0: le code a changé.",
  above: "Résultat périmé\u00a0: une cellule plus haut a changé.",
};

const marksOf = (sources: string[]) => sources.map((source) => markOf(source));
const same = (a: string[], b: string[]) => a.every((mark, at) => mark === b[at]);

export class Cell {
  readonly name: string;
  readonly bench: Workbench;
  /** Set if this cell is a lab's step. */
  readonly task?: Task;
  /** The run that gave the outputs shown, unless they are the built ones. */
  result?: Result;
  /** Its draft's key, under which the result is kept. */
  key = "";
  private readonly standalone: boolean;
  private readonly outputs: Outputs;
  private readonly origin = element("div", "lk-origin");

  /** `page` holds all the page's cells, this one included, from top to bottom. */
  constructor(
    private readonly root: HTMLElement,
    private readonly page: Cell[],
  ) {
    this.name = root.dataset.name ?? "";
    this.standalone = "standalone" in root.dataset;
    const built = find(root, ".lk-outputs");
    const describeAll = () => page.forEach((cell) => cell.describe());
    const step = root.closest<HTMLElement>(".lk-task");
    if (step) this.task = Object.assign(new Task(step), { onSkip: describeAll });
    this.outputs = new Outputs(built);
    this.bench = new Workbench(root, {
      title: `${this.name} · ${step ? "à vous" : "modifiable"}`,
      label: `Code de la ${this.name}`,
      verb: "Exécuter",
      session: this.standalone ? ALONE : SESSION,
      sources: () => this.sources(),
      run: () => void this.run(),
      onChange: describeAll,
      onReset: () => {
        this.record(undefined);
        this.outputs.restore();
      },
    });
    built.before(this.origin);
    root.setAttribute("role", "group");
    root.setAttribute("aria-label", this.name);
    root.addEventListener("click", ({ target }) => {
      const { file, addFile } = (target as HTMLElement).dataset;
      if (file !== undefined) void this.download(file);
      if (addFile !== undefined) addFiles((told) => this.bench.notices.show("file", told));
    });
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
        if (error?.name === "NameError") this.pointToEmptyStep(error.message);
        return this.accepts(outputs);
      };
      if (!this.standalone) return advance(sources, step);
      python.reset(ALONE);
      return step(0);
    });
    if (summary) this.bench.toolbar.announce(summary);
    return succeeded ?? false;
  }

  /** Show what an earlier visit left, unless the reader has run the cell meanwhile. */
  restore(result: Result, clean: (html: string) => string): void {
    if (this.result) return;
    try {
      this.outputs.show(result.outputs, clean);
      this.record(result);
    } catch {
      this.outputs.restore();
      this.record(undefined);
    }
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
    return this.needs().map((cell) =>
      cell !== this && cell.task?.skipped ? cell.task.answer : cell.bench.source.text,
    );
  }

  private accepts(outputs: Output[]): boolean {
    return "raises" in this.root.dataset || !errorIn(outputs);
  }

  private record(result: Result | undefined): void {
    this.result = result;
    keepResult(this.key, result);
    this.describe();
  }

  /** A run has ended, and the session is as this cell left it. */
  private async conclude(sources: string[], outputs: Output[]): Promise<void> {
    const checked = this.task && this.bench.edited && !errorIn(outputs);
    const grade = checked ? await this.task?.check(SESSION, outputs) : undefined;
    this.record({ format: 1, marks: marksOf(sources), outputs, complete: true, grade });
  }

  private async runOwn(sources: string[], onProgress: python.OnProgress): Promise<Output[]> {
    const partial: Result = { format: 1, marks: marksOf(sources), outputs: [], complete: false };
    // The previous outputs stay until there is something to put in their place.
    const begin = (): void => {
      if (this.result === partial) return;
      this.outputs.start();
      this.result = partial;
    };
    try {
      const outputs = await python.run({
        source: sources.at(-1)!,
        name: this.name,
        session: this.standalone ? ALONE : SESSION,
        onProgress,
        onOutput: (output) => {
          begin();
          partial.outputs.push(output);
          this.outputs.add(output);
          this.describe();
        },
      });
      begin();
      await this.conclude(sources, outputs);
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
    const [accepted, skipped] = [cell.accepts(outputs), cell.task?.skipped];
    // A standalone cell shows what it gives alone, unless its error is what stops the chain.
    // The course's answer shows nothing, and neither does a step that is still to do.
    if (cell.task ? !skipped && cell.bench.edited : !cell.standalone || !accepted) {
      cell.outputs.show(outputs);
      cell.bench.notices.clear("run");
      await cell.conclude(sources.slice(-cell.needs().length), outputs);
    }
    if (accepted) return true;
    const cause = skipped
      ? `le corrigé de la ${cell.name} a besoin des étapes qui le précèdent\u00a0: terminez-les, ou continuez avec leur corrigé`
      : `la ${cell.name} s'arrête sur une erreur`;
    this.bench.notices.show(
      "run",
      `Cette cellule n'a pas été exécutée, car ${cause}.`,
      cell.link(),
    );
    return false;
  }

  private pointToEmptyStep(nameError: string): void {
    const missing = /'(.+?)'/.exec(nameError)?.[1] ?? "";
    const empty = this.needs().find(
      ({ task, bench }) => task?.asksFor(missing) && !task.skipped && !bench.edited,
    );
    if (!empty) return;
    const message = `La ${empty.name} est encore vide. Complétez-la, ou continuez avec son corrigé.`;
    this.bench.notices.show("run", message, empty.link());
  }

  /** A file lives in Python's memory: a built or a stored output has to be computed again. */
  private async download(name: string): Promise<void> {
    const take = () => python.takeFile(name).catch(() => undefined);
    const content = (await take()) ?? ((await this.run()) ? await take() : undefined);
    if (content)
      save(new File([content], name.split("/").at(-1)!, { type: "application/octet-stream" }));
  }

  private describe(): void {
    const { result } = this;
    const now = marksOf(this.sources());
    const originals = marksOf(this.needs().map((cell) => cell.bench.source.original));
    const basis = result?.marks ?? originals;
    let origin: keyof typeof ORIGINS = !result ? "built" : result.complete ? "live" : "partial";
    if (!same(basis, now)) origin = basis.at(-1) === now.at(-1) ? "above" : "edited";
    let label = ORIGINS[origin];
    if (origin === "live" && this.outputs.empty)
      label = "Cellule exécutée\u00a0: elle n'affiche rien.";
    else if (origin === "live" && !this.task && !same(basis, originals))
      label += ". Le texte de la leçon décrit toujours le code d'origine.";
    // A diagnosis stays while the reader works on it; praise is only for the code that earned it.
    this.task?.tell(result?.grade?.correct && origin === "edited" ? undefined : result?.grade);
    this.root.dataset.origin = origin;
    this.origin.textContent = label;
    this.origin.hidden = this.outputs.empty && origin !== "live";
    this.bench.toolbar.offerReset(this.bench.edited || this.outputs.live);
  }
}
