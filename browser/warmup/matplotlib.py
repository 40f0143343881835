"""The usual plots, with text and a formula, saved as the cell runner saves them."""

import io

import matplotlib

matplotlib.use("agg")
import matplotlib.pyplot as plt

figure, axes = plt.subplots(layout="constrained")
axes.plot([0, 1], label="é")
axes.hist([0, 1])
axes.scatter([0, 1], [0, 1], rasterized=True)
axes.boxplot([0, 1])
axes.imshow([[0, 1]])
axes.set_title(r"$\beta_0 + x^2$", weight="bold")
axes.legend()
figure.colorbar(axes.contourf([[0, 1], [1, 2]]))
for kind in ("svg", "png"):
    figure.savefig(io.BytesIO(), format=kind, bbox_inches="tight")
