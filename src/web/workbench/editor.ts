/** CodeMirror. This module is a chunk of its own: only `load-editor.ts` may import its values. */

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, forceParsing, indentOnInput, indentUnit } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";

import { type Surroundings, completion } from "./completion";
import { PARSING_TIME, highlighting } from "./highlight";

export interface EditorOptions {
  text: string;
  selection?: { anchor: number; head: number };
  attributes: Record<string, string>;
  context: Surroundings;
  onChange(text: string): void;
}

export function createEditor({
  text,
  selection,
  attributes,
  context,
  onChange,
}: EditorOptions): EditorView {
  return new EditorView({
    doc: text,
    selection,
    extensions: [
      pythonLanguage,
      highlighting,
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      completion(context),
      highlightSpecialChars({ addSpecialChars: /[\u00a0\u2000-\u200a\u202f]/ }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of(attributes),
      // Material's header stays over the top of the page.
      EditorView.scrollMargins.of(() => ({ top: 60 })),
      EditorState.phrases.of({
        "Control character": "Caractère invisible",
        Completions: "Suggestions",
        "Selection deleted": "Sélection supprimée",
      }),
      keymap.of([
        { key: "Tab", run: indentMore, shift: indentLess },
        // CodeMirror lets Tab leave for two seconds after Escape; some readers need longer.
        { key: "Escape", run: (view) => (view.setTabFocusMode(60_000), true) },
        // The new line's indentation comes from the syntax tree.
        { key: "Enter", run: (view) => (forceParsing(view, undefined, PARSING_TIME), false) },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.domEventObservers({ blur: (_, view) => view.setTabFocusMode(false) }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
  });
}
