/** What a reader has typed or ticked in an exercise, kept in this browser. */

import { config } from "../page/config";
import { element } from "../page/dom";
import { follow, read, write } from "../page/storage";

const FORMAT = 1;

export interface Answer {
  format: typeof FORMAT;
  /** By label, so that they stay in place when options or steps are added. A tick is "x". */
  fields?: Record<string, string>;
  /** Whether the reader has had these fields checked. */
  checked?: boolean;
  words?: string;
  /** A lab's step whose answer stands in for the reader's in the steps below. */
  skipped?: boolean;
}

const keyOf = (name: string) => `answer:${config.page}#${name}`;

export function answerTo(name: string): Answer {
  const record = read(keyOf(name)) as Answer | null;
  return record?.format === FORMAT ? record : { format: FORMAT };
}

/** A warning goes after `place` if the browser will not keep the change. */
export function amend(name: string, change: Partial<Answer>, place: Element): void {
  const stored = read(keyOf(name)) as Answer | null;
  // What a later version of the site wrote is not ours to replace.
  const kept =
    (stored?.format ?? FORMAT) === FORMAT && write(keyOf(name), { ...answerTo(name), ...change });
  place.parentElement?.querySelector(":scope > .lk-unsaved")?.remove();
  if (kept) return;
  const warning =
    "Ce navigateur n'a pas pu enregistrer votre réponse\u00a0: téléchargez votre travail avant de quitter la page.";
  place.after(Object.assign(element("div", "lk-notice lk-unsaved", warning), { role: "status" }));
}

/** An element's words, with each formula once. */
export function wordsOf(holder: Element): string {
  const copy = holder.cloneNode(true) as Element;
  copy.querySelectorAll(".katex-html").forEach((drawing) => drawing.remove());
  return copy.textContent.replace(/\s+/g, " ").trim();
}

/** Keep a form's fields. `check` shows the verdict on them, and `clear` takes it away. */
export function keepFields(
  name: string,
  form: HTMLFormElement,
  check: () => void,
  clear: (input: HTMLInputElement) => void,
): void {
  const inputs = [...form.querySelectorAll("input")];
  const texts = inputs.map((input) => wordsOf(input.labels![0]));
  const labels = texts.map((text, at) => (texts.indexOf(text) < at ? `${text} (${at + 1})` : text));
  const valueOf = (input: HTMLInputElement) =>
    input.type === "text" ? input.value : input.checked ? "x" : "";
  const save = (checked: boolean) => {
    const fields = Object.fromEntries(inputs.map((input, at) => [labels[at], valueOf(input)]));
    amend(name, { fields: { ...answerTo(name).fields, ...fields }, checked }, form);
    known = JSON.stringify(answerTo(name));
  };
  let known = "";
  function restore(): void {
    const { fields, checked } = answerTo(name);
    if (known === (known = JSON.stringify(answerTo(name)))) return;
    inputs.forEach((input, at) => {
      const value = String(fields?.[labels[at]] ?? "");
      if (input.type === "text") input.value = value;
      else input.checked = value !== "";
      clear(input);
    });
    if (checked) check();
  }
  form.addEventListener("input", (event) => {
    clear(event.target as HTMLInputElement);
    save(false);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check();
    save(true);
  });
  // The reader may have started before this script ran.
  if (inputs.some(valueOf)) save(false);
  else restore();
  follow(restore);
}

export function keepWords(name: string, field: HTMLTextAreaElement): void {
  let known = "";
  const restore = () => {
    const words = String(answerTo(name).words ?? "");
    if (words !== known) field.value = known = words;
  };
  field.addEventListener("input", () => {
    amend(name, { words: field.value }, field);
    known = answerTo(name).words ?? "";
  });
  restore();
  follow(restore);
}
