import { expect, test } from "vitest";

import { placeAfter } from "../../src/web/workbench/place";

test.each([
  ["np.random.no", { word: "no", owner: "np.random", called: "" }],
  ["f(g(1), [2, défa", { word: "défa", owner: "", called: "f" }],
  ['modele.fit(X, ")", ', { word: "", called: "modele.fit" }],
  ["f(x).me", { word: "me", owner: "?" }],
  ["from sklearn.metrics import (\n  auc,\n  ro", { word: "ro", module: "sklearn.metrics" }],
  ["from os import sep\nse", { word: "se", module: "" }],
])("what is being typed after %j", (before, place) => {
  expect(placeAfter(before)).toMatchObject(place);
});

test.each(["x = 1  # np.", "print('np.", 'def f():\n    """La\n    np.'])(
  "nothing is offered after %j",
  (before) => {
    expect(placeAfter(before)).toBeUndefined();
  },
);
