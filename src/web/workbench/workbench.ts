/** What cells and code exercises share: editable code, its draft, a toolbar and notices. */

import { find } from "../page/config";
import { follow } from "../page/storage";
import type { OnProgress } from "../python/client";
import { button, element, listing } from "../page/dom";
import type { Draft } from "./drafts";
import { Notices } from "./notices";
import { Source } from "./source";
import { inTurn, refreshSizes, showSize, warmUp } from "./tasks";
import { Toolbar } from "./toolbar";

export interface Role {
  title: string;
  /** The code's name for screen readers. */
  label: string;
  /** The word on the main button. */
  verb: string;
  /** All the code that pressing it would run. */
  sources(): string[];
  /** The Python session whose names the editor completes, if this code runs in one. */
  session?: string;
  run(): void;
  /** The code has changed, by the reader's hand or not. */
  onChange(): void;
  onReset(): void;
}

export class Workbench {
  readonly source: Source;
  readonly toolbar: Toolbar;
  readonly notices: Notices;
  private draft?: Draft;

  constructor(
    readonly root: HTMLElement,
    private readonly role: Role,
  ) {
    const frame = find(root, ".highlight");
    this.toolbar = new Toolbar(role.title, role.verb, role.run, () => this.reset());
    this.notices = new Notices(this.toolbar.run);
    this.source = new Source(frame, role.label, {
      onRun: role.run,
      context: () => ({ session: role.session ?? "", sources: role.sources() }),
      onEdit: () => {
        this.save();
        warmUp();
      },
      onEditor: (error) => {
        if (error) this.notices.fail("editor", error, () => void this.source.open());
        else this.notices.clear("editor");
      },
    });
    frame.after(this.toolbar.element, this.notices.element);
    root.classList.add("lk-ready");
    showSize(this.toolbar.size, role.sources);
  }

  get edited(): boolean {
    return this.source.text !== this.source.original;
  }

  /** Show this draft, keep it up to date, and follow what other tabs do to it. */
  keep(draft: Draft): void {
    this.draft = draft;
    const restore = (): void => {
      this.source.set(draft.source);
      this.changed();
      if (draft.setAside !== undefined) this.offerBack(draft.setAside);
      else this.notices.clear("reset");
    };
    restore();
    follow(() => draft.refresh() && restore());
  }

  /** Do `task` in its turn, showing its progress. Gives nothing if Python could not finish it. */
  async perform<T>(task: (onProgress: OnProgress) => Promise<T>): Promise<T | undefined> {
    if (this.toolbar.busy) return undefined;
    this.notices.clear("run");
    this.toolbar.begin();
    this.root.dataset.busy = "";
    try {
      return await inTurn(() => task((progress) => this.toolbar.report(progress)));
    } catch (error) {
      this.notices.fail("run", error as Error, this.role.run);
      return undefined;
    } finally {
      delete this.root.dataset.busy;
      this.toolbar.end();
    }
  }

  private reset(): void {
    const [mine, edited] = [this.source.text, this.edited];
    this.notices.clear("run");
    this.role.onReset();
    if (edited) this.draft?.putAside();
    this.source.set(this.source.original);
    this.changed();
    if (edited) this.offerBack(mine);
  }

  private offerBack(mine: string): void {
    const undo = button("Rétablir mon code", () => this.replace(mine));
    this.notices.show("reset", "Vous êtes de retour au code du cours.", undo);
  }

  private replace(text: string): void {
    this.source.set(text);
    this.save();
  }

  private save({ settled = false } = {}): void {
    this.notices.clear("reset");
    if (this.draft?.save(this.source.text, { settled })) this.notices.clear("storage");
    else
      this.notices.show(
        "storage",
        "Ce navigateur n'a pas pu enregistrer votre brouillon\u00a0: copiez votre code avant de " +
          "quitter la page.",
      );
    this.changed();
  }

  private changed(): void {
    if (this.draft?.outdated && this.edited) this.offerCorrection();
    else this.notices.clear("correction");
    refreshSizes();
    this.role.onChange();
  }

  private offerCorrection(): void {
    this.notices.show(
      "correction",
      "Le cours a corrigé ce code depuis que vous l'avez modifié. Votre version est ci-dessus.",
      element("div", "lk-corrected", "Version corrigée\u00a0:", listing(this.source.original)),
      button("Prendre la version corrigée", () => this.reset()),
      button("Garder la mienne", () => this.save({ settled: true })),
    );
  }
}
