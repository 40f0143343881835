/** The checkers of choices and numbers. The build puts every known answer through them. */

import type { NumericStep, Quantity } from "../schema/shown";

/** What the page is given of a step: its words are in the page already. */
export type Step = Pick<NumericStep, "value" | "digits" | "percent"> & {
  wrong: Pick<Quantity, "value">[];
};

/** `mistake` is the index of a known wrong answer; otherwise `message` says what there is to say. */
export interface Verdict {
  correct: boolean;
  mistake?: number;
  message?: string;
}

const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const TYPED = new RegExp(`^(${NUMBER})(?:/(${NUMBER}))?(%?)$`);

// Words after the number, as in « 5 ans », but none that would multiply it.
const UNIT =
  /([\d%])\s*(?!e[-+\d]|.*\b(?:mill\w+|cents?|centi\w+|dixi\w+|demi|tiers|quarts?)\b|[km][€$]?$)[a-z€$][a-z€$'’\s.-]*$/;

/** A number as French people type it. `value` is NaN for « non défini ». */
function readNumber(typed: string): { value: number; percent: boolean } | undefined {
  const plain = typed.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
  if (/^(non[\s-]*definie?|indefinie?|nan)$/.test(plain)) return { value: NaN, percent: false };
  const compact = plain
    .replace(/\s*pour[\s-]*cents?\b/, "%")
    .replace(/\s+sur\s+/, "/")
    .replace(UNIT, "$1")
    .replace(/[.,]\d{3}(?:\s+\d{3})*\s+\d{1,3}(?!\d)/g, (decimals) => decimals.replace(/\s/g, ""))
    .replace(/(?<=\d)\s+(?=\d{3}(?!\d))|(?<!\d)\s+|\s+(?!\d)/g, "")
    .replace(/^[=≈]/, "")
    .replace(/[−–—‐]/g, "-")
    .replace(/[÷⁄]/g, "/")
    .replaceAll(",", ".");
  const [, top, bottom, sign] = TYPED.exec(compact) ?? [];
  if (top === undefined) return undefined;
  return { value: Number(top) / Number(bottom ?? 1) / (sign ? 100 : 1), percent: sign === "%" };
}

/** Right if it is within half a unit of the last digit asked for, or rounds to the same. */
function matches(value: number, target: number | null, step: Step): boolean {
  if (target === null || !Number.isFinite(value)) return target === null && Number.isNaN(value);
  const unit = unitOf(step);
  if (unit === 1 && Number.isInteger(target)) return Math.abs(value - target) < 1e-9;
  const rounded = (x: number) => Math.sign(x) * Math.round(Math.abs(x) / unit + 1e-9);
  return Math.abs(value - target) <= unit * (0.5 + 1e-9) || rounded(value) === rounded(target);
}

const unitOf = (step: Step): number => 10 ** -(step.digits + (step.percent ? 2 : 0));

const groupsWith = (sign: string): string =>
  `Ici, ${sign === "." ? "le point" : "la virgule"} annonce des décimales. ` +
  "Séparez les milliers par une espace, ou ne les séparez pas.";

export function checkNumber(typed: string, step: Step): Verdict {
  const wrong = (message: string): Verdict => ({ correct: false, message });
  if (!typed.trim()) return wrong("Saisissez une réponse.");
  const read = readNumber(typed);
  if (!read && /\d([.,])\d{3}[.,]\d/.test(typed)) return wrong(groupsWith(/[.,]/.exec(typed)![0]));
  if (!read) return wrong("Ce nombre est illisible. Écrivez par exemple 0,25 ou 25\u00a0% ou 1/4.");
  // Beside a field's own % sign, 62,2 and 0,622 both mean 62,2 %.
  const values = step.percent && !read.percent ? [read.value / 100, read.value] : [read.value];
  const is = (target: number | null) => values.some((value) => matches(value, target, step));
  if (is(step.value)) return { correct: true };
  const mistake = step.wrong.findIndex(({ value }) => is(value));
  if (mistake >= 0) return { correct: false, mistake };
  const [target, unit] = [step.value, unitOf(step)];
  if (target !== null && target !== 0) {
    const grouped = /\d([.,])\d{3}(?!\d)/.exec(typed);
    const ungrouped = grouped && readNumber(typed.replace(/[.,](?=\d{3}(?!\d))/g, ""));
    if (ungrouped && matches(ungrouped.value, target, step)) return wrong(groupsWith(grouped[1]));
    if (is(-target)) return wrong("Vérifiez le signe.");
    if (!read.percent && Math.abs(target) < 1 && matches(read.value / 100, target, step))
      return wrong("S'il s'agit d'un pourcentage, ajoutez le signe\u00a0%.");
    const gap = Math.min(...values.map((value) => Math.abs(value - target)));
    if (unit < 1 && gap <= 5 * unit && gap < 0.1 * Math.abs(target))
      return wrong("Vous y êtes presque\u00a0: vérifiez l'arrondi et le nombre de décimales.");
  }
  return wrong("Ce n'est pas la valeur attendue. Reprenez le calcul, ou ouvrez un indice.");
}

export function checkChoice(chosen: boolean[], correct: boolean[]): Verdict {
  if (!chosen.includes(true)) return { correct: false, message: "Choisissez une réponse." };
  const mistake = chosen.findIndex((picked, at) => picked && !correct[at]);
  if (mistake >= 0) return { correct: false, mistake };
  if (correct.every((right, at) => right === chosen[at])) return { correct: true };
  return { correct: false, message: "C'est juste, mais il manque au moins une bonne réponse." };
}
