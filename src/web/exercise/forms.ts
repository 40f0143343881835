/** Choice and numeric exercises. Their reasons and diagnoses wait in the page, already typeset. */

import { find } from "../page/config";
import { keepFields } from "./answers";
import { checkChoice, checkNumber, type Step } from "./check";
import { say, solve, unsay } from "./feedback";

function onSubmit(exercise: HTMLElement, check: () => boolean): void {
  const clear = (input: HTMLInputElement) => {
    const part = input.closest(".lk-step") ?? exercise;
    unsay(find(part, ".lk-feedback"));
    part.querySelectorAll<HTMLElement>(".lk-reason").forEach((reason) => (reason.hidden = true));
    input.removeAttribute("aria-invalid");
  };
  const form = find<HTMLFormElement>(exercise, "form");
  keepFields(exercise.dataset.name ?? "", form, () => check() && solve(exercise), clear);
}

const copy = (element: Element): Node[] => [...element.cloneNode(true).childNodes];

export function attachChoice(exercise: HTMLElement): void {
  const options = [...exercise.querySelectorAll<HTMLElement>(".lk-option")];
  const correct = options.map((option) => "correct" in option.dataset);
  const feedback = find(exercise, ".lk-feedback");
  onSubmit(exercise, () => {
    const chosen = options.map((option) => find<HTMLInputElement>(option, "input").checked);
    const verdict = checkChoice(chosen, correct);
    // Once it is solved, every option gives its reason: the wrong ones teach too.
    options.forEach((option, at) => {
      find(option, ".lk-reason").hidden =
        !verdict.correct || (chosen[at] && correct.indexOf(true) === correct.lastIndexOf(true));
    });
    const explained = verdict.mistake ?? chosen.indexOf(true);
    const single = verdict.mistake !== undefined || chosen.filter(Boolean).length === 1;
    const reason = () => (single ? copy(find(options[explained], ".lk-reason")) : []);
    say(feedback, verdict.correct, ...(verdict.message ? [verdict.message] : reason()));
    return verdict.correct;
  });
}

export function attachNumeric(exercise: HTMLElement): void {
  const steps = [...exercise.querySelectorAll<HTMLElement>(".lk-step")];
  const inputs = steps.map((step) => find<HTMLInputElement>(step, "input"));
  onSubmit(exercise, () => {
    const started = inputs.some((input) => input.value.trim());
    const verdicts = steps.map((step, at) => {
      const [input, feedback] = [inputs[at], find(step, ".lk-feedback")];
      // A reader may check one step before going on to the next.
      if (!input.value.trim() && (started || at > 0)) {
        unsay(feedback);
        input.removeAttribute("aria-invalid");
        return false;
      }
      const verdict = checkNumber(input.value, JSON.parse(step.dataset.step ?? "") as Step);
      const diagnosis = step.querySelectorAll(".lk-reason")[verdict.mistake ?? -1];
      say(feedback, verdict.correct, ...(diagnosis ? copy(diagnosis) : [verdict.message ?? ""]));
      input.setAttribute("aria-invalid", String(!verdict.correct));
      return verdict.correct;
    });
    return !verdicts.includes(false);
  });
}
