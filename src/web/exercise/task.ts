/** A lab's step: its verdict, its field for words, and going on from the course's answer. */

import { find } from "../page/config";
import { button, element, liveRegion } from "../page/dom";
import { follow } from "../page/storage";
import { verify } from "../python/client";
import { CHART, FIGURE, type Grade, type Output, type Variable } from "../schema/shown";
import { markOf } from "../workbench/match";
import { amend, answerTo } from "./answers";
import { sayGrade, unsay } from "./feedback";
import { markSolved } from "./progress";

const SKIPPED =
  "Les étapes suivantes partent du corrigé de celle-ci, sans l'afficher ici. Votre code est conservé. Le carnet à rendre signalera cette étape, et en contiendra le corrigé.";
const UNDRAWN = "Vos variables sont justes. Il reste à tracer la figure.";
const DRAWN = "La figure, elle, n'est pas vérifiée\u00a0: comparez-la à celle du corrigé.";

const isFigure = (output: Output) =>
  "data" in output && Boolean(output.data[FIGURE] ?? output.data[CHART]);

export class Task {
  /** The course's code for this step. */
  readonly answer: string;
  skipped = false;
  onSkip = (): void => {};
  private readonly name: string;
  private readonly variables: Variable[];
  private readonly draws: boolean;
  private readonly feedback: HTMLElement | null;
  private told?: Grade;
  private readonly toggle = button("", () => this.skip(!this.skipped));
  private readonly state = liveRegion("lk-skipped");

  constructor(private readonly root: HTMLElement) {
    const fold = find(root, ".lk-correction");
    this.answer = find(fold, ".highlight code").textContent.replace(/\n$/, "");
    this.name = root.dataset.name ?? markOf(this.answer);
    this.variables = JSON.parse(root.dataset.variables ?? "[]") as Variable[];
    this.draws = fold.querySelector(".lk-outputs")?.querySelector(".lk-picture, .lk-chart") != null;
    this.feedback = root.querySelector(".lk-feedback");
    fold.before(element("div", "lk-skip", this.toggle, this.state));
    const restore = () => this.show(answerTo(this.name).skipped === true);
    restore();
    follow(restore);
  }

  asksFor(name: string): boolean {
    return this.variables.some((variable) => variable.name === name);
  }

  /** Check what the reader's code has left in this session, and that it drew if the answer does. */
  async check(session: string, outputs: Output[]): Promise<Grade | undefined> {
    if (!this.variables.length) return undefined;
    let grade = await verify(session, this.variables);
    if (grade.correct && this.draws)
      grade = outputs.some(isFigure)
        ? { ...grade, message: `${grade.message} ${DRAWN}` }
        : { ...grade, correct: false, message: UNDRAWN };
    if (grade.correct) markSolved(this.name);
    if (grade.correct && this.skipped) this.skip(false);
    return grade;
  }

  tell(grade: Grade | undefined): void {
    if (!this.feedback || grade === this.told) return;
    this.told = grade;
    if (grade)
      sayGrade(
        this.feedback,
        grade,
        this.variables.flatMap(({ wrong }) => wrong),
        this.root,
      );
    else unsay(this.feedback);
  }

  private skip(skipped: boolean): void {
    amend(this.name, { skipped }, this.toggle);
    this.show(skipped);
  }

  private show(skipped: boolean): void {
    this.skipped = skipped;
    this.toggle.textContent = skipped ? "Reprendre mon code" : "Continuer avec le corrigé";
    this.state.textContent = skipped ? SKIPPED : "";
    this.onSkip();
  }
}
