import { expect, test } from "vitest";

import { packagesFor } from "../../src/web/python/needs";
import type { Manifest } from "../../src/web/schema/manifest";

const hot = { file: "", bytes: 0 };
const manifest: Manifest = {
  worker: hot,
  wasm: hot,
  base: ["python"],
  packages: {
    python: { hot },
    pandas: { hot },
    scipy: { hot },
    "scikit-learn": { hot, depends: ["scipy"] },
  },
  implied: { scipy: "\\.plot\\b" },
  imports: { pandas: ["pandas"], sklearn: ["scikit-learn"], "aide.tables": ["pandas"] },
};

test.each([
  ["import os, pandas as pd", ["pandas"]],
  ["def f():\n    from sklearn.tree import (\n a,\n b)", ["scipy", "scikit-learn"]],
  ["x = 1; import pandas.api as api", ["pandas"]],
  ["import os, \\\n  pandas", ["pandas"]],
  ["frame.plot()", ["scipy"]],
  ["frame.plotted  # .plot()", []],
  ["from aide import tables", ["pandas"]],
  ["# import pandas\nprint('import sklearn')\nfrom os import pandas\nimport constructor", []],
])("the packages of %j come after those that they depend on", (source, expected) => {
  expect(packagesFor(manifest, [source])).toEqual(["python", ...expected]);
});
