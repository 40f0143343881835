/** The page's own code, lent to the build: one JSON request a line in, one list of results, or an error, out. */

import { createInterface } from "node:readline";
import katex from "katex";
import { checkChoice, checkNumber } from "../exercise/check";
import { renderExplorable } from "../explorable/markup";
import { renderOutput } from "../output/render";

function typeset(tex: string, displayMode: boolean): { html: string } | { error: string } {
  try {
    // French words keep their accents in \text and in subscripts.
    const strict = (code: string) => (code === "unicodeTextInMathMode" ? "ignore" : "error");
    const html = katex.renderToString(tex, { displayMode, strict });
    return { html: html.replace(/<annotation[^]*?<\/annotation>/, "") };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

// Standard output is for answers, and TeX's \message would write there.
console.log = console.error;

const tools = { typeset, renderOutput, renderExplorable, checkChoice, checkNumber };

for await (const line of createInterface({ input: process.stdin })) {
  const [name, calls] = JSON.parse(line) as [keyof typeof tools, unknown[][]];
  const tool = tools[name] as (...values: unknown[]) => unknown;
  let answer: unknown[] | string;
  try {
    answer = calls.map((values) => tool(...values));
  } catch (error) {
    answer = String(error);
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
