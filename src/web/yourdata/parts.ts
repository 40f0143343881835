import { find } from "../page/config";

/** An element that `docs/vos-donnees.md` marks with `data-part`. */
export function part<T extends HTMLElement = HTMLElement>(
  name: string,
  root: ParentNode = document,
): T {
  return find<T>(root, `[data-part="${name}"]`);
}

/** Move the keyboard, a screen reader and the view to a step that has just appeared. */
export function goTo(step: HTMLElement): void {
  const title = find(step, "h2");
  title.focus({ preventScroll: true });
  title.scrollIntoView();
}
