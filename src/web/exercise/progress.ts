/** Which exercises the reader has solved. Each has its own key, so two tabs cannot undo each other. */

import { config, siteRoot } from "../page/config";
import { follow, keys, read, write } from "../page/storage";

const PREFIX = "solved:";
const FORMAT = 1;
const keyOf = (page: string, name: string) => `${PREFIX}${page}#${name}`;
// What storage refused still counts until the page is closed.
const unsaved = new Set<string>();

export function isSolved(page: string, name: string): boolean {
  return unsaved.has(keyOf(page, name)) || read(keyOf(page, name)) !== null;
}

export function markSolved(name: string): void {
  const key = keyOf(config.page, name);
  if (!write(key, { format: FORMAT })) unsaved.add(key);
  showProgress();
}

function count(page: string): [number, number] {
  const names = config.exercises[page] ?? [];
  return [names.filter((name) => isSolved(page, name)).length, names.length];
}

const inWords = (solved: number, total: number) =>
  `${solved} exercice${solved > 1 ? "s réussis" : " réussi"} sur ${total}`;

function showProgress(): void {
  for (const exercise of document.querySelectorAll<HTMLElement>(".lk-exercise, .lk-task"))
    exercise.classList.toggle("lk-solved", isSolved(config.page, exercise.dataset.name ?? ""));

  const links = document.querySelectorAll<HTMLAnchorElement>(".md-nav--primary a, .lk-path a");
  for (const link of links) {
    link.querySelector(".lk-badge")?.remove();
    const [solved, total] = count(link.pathname.slice(siteRoot.pathname.length));
    if (link.hash || !solved) continue;
    link.insertAdjacentHTML(
      "beforeend",
      `<span class="lk-badge${solved === total ? " lk-complete" : ""}" role="img" ` +
        `aria-label="${inWords(solved, total)}">${solved === total ? "✓" : `${solved}/${total}`}</span>`,
    );
  }

  const summary = document.querySelector(".lk-progress span");
  if (!summary) return;
  const counts = Object.keys(config.exercises).map(count);
  const [solved, total] = [0, 1].map((at) => counts.reduce((sum, each) => sum + each[at], 0));
  summary.textContent = inWords(solved, total);
  Object.assign(document.querySelector(".lk-progress progress") ?? {}, {
    max: total,
    value: solved,
  });
}

function erase(): void {
  if (!confirm("Effacer votre progression\u00a0? Le code que vous avez modifié est conservé."))
    return;
  for (const key of keys(PREFIX)) write(key, null);
  // A right answer that is checked again at each visit would count again.
  for (const key of keys("answer:")) write(key, { ...(read(key) as object), checked: false });
  unsaved.clear();
  showProgress();
}

export function enableProgress(): void {
  const panel = document.querySelector(".lk-progress");
  if (panel) {
    panel.innerHTML =
      '<span role="status"></span><progress aria-label="Votre progression"></progress>' +
      '<button type="button" class="lk-button">Effacer ma progression</button>';
    panel.querySelector("button")?.addEventListener("click", erase);
  }
  showProgress();
  follow(showProgress);
}
