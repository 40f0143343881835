/** What all kinds of exercise share: the verdict, and hints that come one at a time. */

import { find } from "../page/config";
import type { Grade } from "../schema/shown";
import { markSolved } from "./progress";

/** Say whether an answer is right. `detail` is plain text, or nodes from the built page. */
export function say(place: HTMLElement, correct: boolean, ...detail: (string | Node)[]): void {
  const title = document.createElement("b");
  title.textContent = correct ? "Juste. " : "Pas encore. ";
  place.dataset.verdict = correct ? "right" : "wrong";
  place.replaceChildren(title, ...detail);
}

export function unsay(place: HTMLElement): void {
  place.replaceChildren();
  delete place.dataset.verdict;
}

/** Python's verdict. A diagnosis among `known` waits in `holder`, typeset, at the same rank. */
export function sayGrade(
  place: HTMLElement,
  { correct, message }: Grade,
  known: { message: string }[],
  holder: Element,
): void {
  const reason =
    holder.querySelectorAll(".lk-reason")[known.findIndex((each) => each.message === message)];
  say(place, correct, ...(reason?.cloneNode(true).childNodes ?? [message]));
}

const aidsOf = (exercise: HTMLElement) => [
  ...find(exercise, ".lk-aids").querySelectorAll<HTMLDetailsElement>(":scope > details"),
];

export function solve(exercise: HTMLElement): void {
  for (const aid of aidsOf(exercise)) aid.classList.add("lk-offered");
  markSolved(exercise.dataset.name ?? "");
}

export function attachHints(exercise: HTMLElement): void {
  aidsOf(exercise).forEach((aid, at, aids) =>
    aid.addEventListener("toggle", () => aids[at + 1]?.classList.add("lk-offered")),
  );
}
