/** Put a reader's code, outputs and answers in the places that a blank notebook keeps for them. */

import type { Cell } from "../cell/cell";
import { wordsOf } from "../exercise/answers";
import { isSolved } from "../exercise/progress";
import { config } from "../page/config";
import type { Orphan } from "../workbench/drafts";
import type { Workbench } from "../workbench/workbench";
import { forJupyter } from "./outputs";

export interface Work {
  cells: Cell[];
  exercises: Map<string, Workbench>;
  orphans: Orphan[];
}

interface NotebookCell {
  cell_type: "code" | "markdown";
  source: string;
  metadata: { lessonkit?: { cell?: string; exercise?: string }; tags?: string[] };
  id?: string;
  outputs?: object[];
  execution_count?: null;
}

export interface Notebook {
  cells: NotebookCell[];
  metadata: object;
  nbformat: number;
  nbformat_minor: number;
}

const markdown = (source: string): NotebookCell => ({
  cell_type: "markdown",
  source,
  metadata: {},
});

/** « Run All » goes on past a cell with this tag. */
const code = (source: string, outputs: object[] = [], mayRaise = false): NotebookCell => ({
  cell_type: "code",
  source,
  metadata: mayRaise ? { tags: ["raises-exception"] } : {},
  outputs,
  execution_count: null,
});

/** The reader's words, with no sign left that Markdown or TeX would read. */
const literal = (text: string) =>
  text.replace(/^ +|[\\`*_{}[\]<>#$|~&]|^[-+=]|(?<=^\d+)[.)]/gm, (sign) =>
    sign === "$"
      ? "\\$"
      : [...sign].map((each) => `&#${each === " " ? 160 : each.charCodeAt(0)};`).join(""),
  );

const quoted = (text: string) => literal(text.trim()).replace(/^/gm, "> ").replace(/\n/g, "  \n");

function verdictIn(holder: Element): string {
  const feedback = holder.querySelector(".lk-feedback[data-verdict]");
  return feedback ? `*${literal(wordsOf(feedback))}*` : "";
}

async function ofCell({ bench, result, task }: Cell): Promise<NotebookCell[]> {
  const outputs = await Promise.all((result?.outputs ?? []).map(forJupyter));
  const stale = result && ["edited", "above"].includes(bench.root.dataset.origin ?? "");
  return [
    code(bench.source.text, outputs, task?.skipped || "raises" in bench.root.dataset),
    ...(stale ? [markdown("*Le code a changé depuis ce résultat.*")] : []),
    ...(task?.skipped
      ? [markdown("*Étape passée\u00a0: la suite part du corrigé, que voici.*"), code(task.answer)]
      : []),
  ];
}

function ofExercise(root: HTMLElement, bench?: Workbench): NotebookCell[] {
  const lines = [...root.querySelectorAll<HTMLInputElement>("form input")].flatMap((input, at) => {
    const label = literal(wordsOf(input.labels![0]));
    if (input.type !== "text")
      return input.checked ? [`Ma réponse\u00a0: option ${at + 1}. ${label}`] : [];
    const told = verdictIn(input.closest(".lk-step")!);
    return input.value.trim() ? [`${label}\u00a0: **${literal(input.value.trim())}** ${told}`] : [];
  });
  if (root.dataset.kind !== "numeric") lines.push(verdictIn(root));
  if (bench && !verdictIn(root) && isSolved(config.page, root.dataset.name ?? ""))
    lines.push("*Exercice déjà réussi.*");
  const told = lines.filter(Boolean).join("\n\n");
  return [...(bench ? [code(bench.source.text)] : []), ...(told ? [markdown(told)] : [])];
}

export async function fillIn(
  blank: Notebook,
  { cells, exercises, orphans }: Work,
): Promise<Notebook> {
  // In the page's order, by the name of their place.
  const done = new Map<string, (place?: NotebookCell) => NotebookCell[]>();
  for (const root of document.querySelectorAll<HTMLElement>(
    ".lk-cell, .lk-exercise, .lk-task[data-name]",
  )) {
    const name = root.dataset.name ?? "";
    const cell = cells.find(({ bench }) => bench.root === root);
    const own = cell ? await ofCell(cell) : ofExercise(root, exercises.get(name));
    const words = cell ? undefined : root.querySelector("textarea")?.value;
    done.set(`${cell ? "cell" : "exercise"} ${name}`, (place) => {
      const question = place
        ? place.cell_type === "markdown" && place.source
          ? [place]
          : []
        : [markdown(`**${literal(name)}**`)];
      const answer = words?.trim() ? [markdown(quoted(words))] : [];
      // A step's verdict is on the code above it, and its question comes after.
      return root.matches(".lk-task") ? [...own, ...question, ...answer] : [...question, ...own];
    });
  }
  const placed = blank.cells.flatMap((place) => {
    const [slot] = Object.entries(place.metadata.lessonkit ?? {}).map((pair) => pair.join(" "));
    const fill = done.get(slot);
    done.delete(slot);
    return fill?.(place) ?? [place];
  });
  // If the lesson has changed since this page was opened, some work has no place.
  const others = [...done.values()].flatMap((fill) => fill());
  const homeless = orphans.flatMap(({ source }) => [
    markdown("*Un autre brouillon\u00a0:*"),
    code(source, [], true),
  ]);
  const all = [...placed, ...others, ...homeless];
  return { ...blank, cells: all.map((cell, at) => ({ ...cell, id: `cellule-${at}` })) };
}
