/** What the text before the caret says of the name being typed. */

export interface Place {
  /** The part of the name that is already there. */
  word: string;
  /** What stands before its dot, such as "np.random". */
  owner: string;
  /** The module of a `from … import`. */
  module: string;
  /** The function whose parenthesis is still open. */
  called: string;
}

const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const TEXTS = /#.*|("{3}|'{3})[^]*?(?:\1|$)|(["'])(?:\\.|(?!\2).)*(?:\2|$)/g;
const REACH = 2000; // characters

/** Nothing, in a comment or a string. */
export function placeAfter(before: string): Place | undefined {
  let inText = false;
  const code = `${before}\0`
    .replace(TEXTS, (text) => ((inText ||= text.endsWith("\0")), '""'))
    .slice(-REACH, -1);
  if (inText) return undefined;
  const typed = /[\p{L}\d_.]*$/u.exec(code)![0];
  const dot = typed.lastIndexOf(".");
  const imported = /(?:^|\n)\s*from +([\w.]+) +import +(?:\([^)]*|[^\n(]*)$/.exec(code);
  return {
    word: typed.slice(dot + 1),
    // After `f().`, there is an owner, but Python cannot know it without calling.
    owner: dot < 0 ? "" : typed.slice(0, dot) || "?",
    module: imported?.[1] ?? "",
    called: openCall(code),
  };
}

function openCall(code: string): string {
  let depth = 0;
  for (let at = code.length - 1; at >= 0; at--) {
    depth += ")]}".includes(code[at]) ? 1 : "([{".includes(code[at]) ? -1 : 0;
    if (depth >= 0) continue;
    const name = new RegExp(`(?<![.\\p{L}\\d_])${NAME}(?:\\.${NAME})*$`, "u").exec(
      code.slice(0, at),
    );
    if (code[at] === "(" && name) return name[0];
    depth = 0;
  }
  return "";
}
