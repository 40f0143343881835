/** Names and signatures in the editor, from the running Python. Part of the editor's chunk. */

import {
  type CompletionContext,
  acceptCompletion,
  autocompletion,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap, showTooltip } from "@codemirror/view";

import { element } from "../page/dom";
import { consult } from "../python/client";
import type { Context } from "../python/protocol";
import { placeAfter } from "./place";

export type Surroundings = () => Omit<Context, "called">;

const WORD = /^[\p{L}\d_]*$/u;

export function completion(surroundings: Surroundings): Extension {
  async function names({ state, pos, explicit }: CompletionContext) {
    const place = placeAfter(state.sliceDoc(0, pos));
    if (!place || /^\d/.test(place.owner || place.word)) return null;
    const { word, ...rest } = place;
    if (!explicit && !place.owner && word.length < 2) return null;
    const context = surroundings();
    const known = (await consult("complete", { ...context, ...rest })) ?? [];
    // Python knows nothing of code that has not run yet.
    const assigned = context.sources
      .join("\n")
      .matchAll(/^ *([\p{L}\d_, ]+?) *=(?!=)|^def (\w+)/gmu);
    const written =
      place.owner || place.module
        ? []
        : [...assigned].flatMap((m) => (m[1] ?? m[2]).split(/[, ]+/));
    const options = [...new Set([...known, ...written])].map((label) => ({
      label,
      boost: label.endsWith("=") ? 1 : 0,
    }));
    return { from: pos - word.length, options, validFor: WORD };
  }

  // Only Tab takes the first name: Enter at the end of a word must stay a new line.
  const accept = (view: EditorView) =>
    completionStatus(view.state) === "active" &&
    (selectedCompletion(view.state) !== null || moveCompletionSelection(true)(view)) &&
    acceptCompletion(view);

  let called = "";
  const askForSignature = EditorView.updateListener.of(
    async ({ view, state, selectionSet, focusChanged }) => {
      if (!selectionSet && !focusChanged) return;
      const now =
        (view.hasFocus && placeAfter(state.sliceDoc(0, state.selection.main.head))?.called) || "";
      if (now === called && (state.field(signature) || !now)) return;
      called = now;
      const text = await (now && consult("hint", { ...surroundings(), called }));
      if (called === now) view.dispatch({ effects: setSignature.of(text ?? "") });
    },
  );

  return [
    autocompletion({ override: [names], selectOnOpen: false, icons: false, interactionDelay: 0 }),
    Prec.high(keymap.of([{ key: "Tab", run: accept }])),
    signature,
    askForSignature,
  ];
}

const setSignature = StateEffect.define<string>();

const signature = StateField.define<string>({
  create: () => "",
  update: (text, { effects }) => effects.find((effect) => effect.is(setSignature))?.value ?? text,
  provide: (field) =>
    showTooltip.compute([field, "selection"], (state) => {
      const text = state.field(field);
      // A tooltip and not a panel, which would move the buttons as the reader goes to press one.
      const create = () => ({ dom: element("div", "lk-signature", text) });
      return text ? { pos: state.selection.main.head, above: true, create } : null;
    }),
});
