import { describe, expect, test } from "vitest";

import { checkChoice, checkNumber, type Step } from "../../src/web/exercise/check";

const step = (value: number | null, digits = 0, percent = false): Step => ({
  value,
  digits,
  percent,
  wrong: [],
});

describe("an answer is read as the number that it is", () => {
  const cases: [Step, string[]][] = [
    [step(0.62246, 3), ["0,622", ".622", "62,2 %", " 0.6225 ", "= ,622"]],
    [step(0.62246, 1, true), ["62,2", "62,2\u202f%", "0,622"]],
    [step(-1.25, 2), ["−1,25", "-1.25", "- 1,25", "–5/4"]],
    [step(1250), ["1 250", "1\u00a0250", "1250,0", "1,25e3"]],
    [step(null, 2), ["non défini", "Non definie", "0/0"]],
    [step(0.125, 2), ["0,12", "0,13", "1/8"]],
    [step(286 / 333, 3), ["286/333", "286 sur 333"]],
    [step(0.9168273, 7), ["0.916 827 3", "0,916\u202f827\u202f3"]],
    [step(5), ["5 ans", "5ans", "5 €", "5 faux positifs", "5."]],
    [step(0.27, 2), ["27 pour cent", "27 pourcent", "27 % des clients"]],
    [step(11250), ["11 250", "11 250 euros"]],
    [step(286 / 333, 1, true), ["286 / 333"]],
  ];
  for (const [asked, answers] of cases)
    test.each(answers)("%s", (typed) =>
      expect(checkNumber(typed, asked)).toEqual({ correct: true }),
    );
});

test.each<[string, Step, string]>([
  ["", step(0), "Saisissez"],
  ["0,6,2", step(0.62, 2), "illisible"],
  ["1 2", step(12), "illisible"],
  ["11.250", step(11250), "le point annonce"],
  ["11,250", step(11250), "la virgule annonce"],
  ["1.250.000", step(1250000), "le point annonce"],
  ["5 millions", step(5), "illisible"],
  ["5 k€", step(5), "illisible"],
  ["5 pour mille", step(5), "illisible"],
  ["5 ou 6", step(5), "illisible"],
  ["0,62", step(0.62246, 3), "presque"],
  ["62,2", step(0.62246, 3), "ajoutez le signe"],
  ["1,25", step(-1.25, 2), "signe"],
  ["47,3", step(47), "pas la valeur"],
  ["0", step(null, 2), "pas la valeur"],
  ["1/0", step(null, 2), "pas la valeur"],
])("the wrong answer « %s » is told why", (typed, asked, words) => {
  expect(checkNumber(typed, asked)).toEqual({
    correct: false,
    message: expect.stringContaining(words),
  });
});

test("a known mistake gets its own diagnosis", () => {
  const asked = { ...step(0.6, 2), wrong: [{ value: 0.7 }, { value: 0.75 }] };
  expect(checkNumber("0,75", asked)).toEqual({ correct: false, mistake: 1 });
});

test("a choice is right only with all the right options and no other", () => {
  const right = [true, false, true];
  expect(checkChoice(right, right)).toEqual({ correct: true });
  expect(checkChoice([true, true, true], right)).toEqual({ correct: false, mistake: 1 });
  expect(checkChoice([true, false, false], right).message).toContain("il manque");
  expect(checkChoice([false, false, false], right).message).toContain("Choisissez");
});
