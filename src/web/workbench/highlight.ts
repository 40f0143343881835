/** Colours for the editor: Pygments' own classes, so that Material paints it like the built code. */

import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { EditorState, Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

type SyntaxNode = ReturnType<typeof syntaxTree>["topNode"];

/** In milliseconds. CodeMirror's own budget is too short for a slow device, as Python starts. */
export const PARSING_TIME = 250;

const BUILTINS = new Set(
  (
    "abs all any bool callable chr dict dir divmod enumerate eval filter float format getattr " +
    "hasattr hash id input int isinstance iter len list map max min next object open ord pow " +
    "print range repr reversed round self set setattr slice sorted str sum super tuple type vars zip"
  ).split(" "),
);

function classOfName(node: SyntaxNode, name: string, state: EditorState): string | undefined {
  const parent = node.parent;
  if (parent?.name === "FunctionDefinition" || parent?.name === "ClassDefinition") return "nf";
  if (parent?.name === "Decorator") return "nd";
  if (parent?.name === "ImportStatement") {
    const imported = /^from\b.*\bimport\b/s.test(state.sliceDoc(parent.from, node.from));
    return imported ? undefined : "nn";
  }
  if (BUILTINS.has(name)) return "nb";
  return /^[A-Z]\w*(Error|Warning)$|^Exception$/.test(name) ? "ne" : undefined;
}

function classOf(node: SyntaxNode, state: EditorState): string | undefined {
  const { name } = node;
  if (name === "VariableName") return classOfName(node, state.sliceDoc(node.from, node.to), state);
  if (name === "Comment") return "c";
  if (name === "Number") return "m";
  if (name === "Escape") return "se";
  if (name === "String") return node.parent?.name === "ExpressionStatement" ? "sd" : "s";
  if (name === "FormatString" || name === "FormatSpec") return "s";
  if (name === "FormatReplacement") return "n";
  if (/^[{:}]$/.test(name) && node.parent?.name.startsWith("Format")) return "s";
  if (/Op$|^(and|or|not|in|is|Ellipsis|\W+)$/.test(name)) return "o";
  // The grammar names each keyword's node after the keyword.
  return /^[a-z]+$/.test(name) ? "k" : undefined;
}

export const highlighting = EditorView.decorations.of(({ state }) => {
  const marks: Range<Decoration>[] = [];
  const tree = ensureSyntaxTree(state, state.doc.length, PARSING_TIME) ?? syntaxTree(state);
  tree.iterate({
    enter({ node, from, to }) {
      const name = from < to && classOf(node, state);
      if (name) marks.push(Decoration.mark({ class: name }).range(from, to));
    },
  });
  return Decoration.set(marks, true);
});
