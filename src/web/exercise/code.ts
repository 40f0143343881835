/** Code exercises: the reader's function goes to the grader, in Python. */

import { element, liveRegion } from "../page/dom";
import { Outputs } from "../workbench/outputs";
import { Workbench } from "../workbench/workbench";
import { find } from "../page/config";
import { grade } from "../python/client";
import type { Check } from "../schema/shown";
import { sayGrade, solve, unsay } from "./feedback";

export function attachCode(exercise: HTMLElement): Workbench {
  const answer = find(exercise, ".lk-answer");
  const check = JSON.parse(answer.dataset.check ?? "") as Check;
  const [feedback, nothing] = [liveRegion("lk-feedback"), element("div", "lk-outputs")];
  const outputs = new Outputs(nothing);
  answer.after(feedback, nothing);

  function clear(): void {
    unsay(feedback);
    outputs.restore();
  }

  function update(): void {
    bench.toolbar.offerReset(bench.edited || outputs.live);
  }

  async function verify(): Promise<void> {
    const source = bench.source.text;
    clear();
    const verdict = await bench.perform((onProgress) => grade(source, check, onProgress));
    if (verdict) {
      sayGrade(feedback, verdict, check.mistakes, answer);
      outputs.show(verdict.outputs);
      if (verdict.correct) solve(exercise);
    }
    update();
  }

  const bench: Workbench = new Workbench(answer, {
    title: "votre réponse",
    label: `${exercise.getAttribute("aria-label")}\u00a0: votre code`,
    verb: "Vérifier",
    sources: () => [bench.source.text],
    run: () => void verify(),
    onChange() {
      // A diagnosis stays while the reader works on it; praise is only for the code that earned it.
      if (feedback.dataset.verdict === "right") clear();
      update();
    },
    onReset: clear,
  });
  bench.toolbar.run.classList.add("lk-primary");
  return bench;
}
