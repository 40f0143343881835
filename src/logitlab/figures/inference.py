"""Uncertainty, confounding, and the shape of the logit."""

from collections.abc import Sequence

import numpy as np

from frenchtext import number
from lessonschema.chart import Mark
from logitlab import models
from logitlab.display import marks
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart
from logitlab.display.palette import Colour
from logitlab.inputs import Floats, Integers

# Not the classes' colours: these groups are values of a predictor.
_GROUPS: tuple[Colour, Colour] = ("green", "purple")


def repeated_intervals(intervals: Floats, truth: float, *, axis: Axis) -> Chart:
    """One confidence interval (low, high) for each study; those that miss `truth` stand out."""
    studies = np.arange(1, len(intervals) + 1)
    low, high = intervals.T
    missed = (truth < low) | (high < truth)

    def drawn(at: Integers, colour: Colour, label: str, width: float) -> list[Mark]:
        ends = intervals[at - 1]
        return [
            marks.segments(at, ends[:, 0], at, ends[:, 1], colour=colour, label=label, width=width),
            marks.points(at, ends.mean(axis=1), colour=colour, size=width + 0.8),
        ]

    return Chart(
        [
            marks.rule(y=0, dashed=False),
            marks.rule(y=truth, colour="ink", label="Vraie valeur"),
            *drawn(studies[~missed], "green", "La contient", 1.4),
            *drawn(studies[missed], "purple", "La manque", 2.8),
        ],
        Axis("Numéro de l'étude", (0, len(studies) + 1)),
        axis,
        "Une estimation et un intervalle par étude",
        f"Les estimations se dispersent autour de la vraie valeur, {number(truth)}. "
        f"Intervalles qui la manquent : {missed.sum()} sur {len(studies)}.",
        ratio=1.5,
    )


def risk_by_group(
    x: Floats, group: Integers, y: Integers, *, names: Sequence[str], axis: Axis
) -> Chart:
    """The fitted risk along `x` in each of two groups."""
    model = models.fit(np.column_stack([x, group]), y)
    low, high = axis.limits or (x.min(), x.max())
    grid = np.linspace(low, high, 55)
    risks = [model.probability(np.column_stack([grid, np.full_like(grid, g)])) for g in (0, 1)]
    lower = int(model.coefficients[1] < 0)
    return Chart(
        [
            marks.line(grid, risks[g], colour=_GROUPS[g], label=names[g], dashed=g == 1)
            for g in (0, 1)
        ],
        axis,
        Axis("Risque estimé", (0, 1), percent=True),
        "Le risque, à solde égal",
        f"Deux courbes en S décalées. Celle du groupe « {names[lower]} » est partout la plus basse.",
    )


def distribution_by_group(x: Floats, group: Integers, *, names: Sequence[str], axis: Axis) -> Chart:
    """The outline of the histogram of `x` in each of two groups, as shares of the group."""
    edges = np.histogram_bin_edges(x, 14, axis.limits)
    drawn, means = [], []
    for g, (colour, name) in enumerate(zip(_GROUPS, names, strict=True)):
        own = x[group == g]
        shares = np.histogram(own, edges)[0] / len(own)
        outline = np.repeat(edges, 2), np.pad(np.repeat(shares, 2), 1)
        drawn += [
            marks.area(*outline, colour=colour),
            marks.line(*outline, colour=colour, label=name, dashed=g == 1, width=2),
        ]
        means.append(f"{name} : {number(own.mean(), '.0f')} en moyenne.")
    return Chart(
        drawn,
        axis,
        Axis("Part du groupe", percent=True),
        "Les soldes de chaque groupe",
        f"Deux histogrammes superposés. {' '.join(means)}",
    )


def empirical_logits(x: Floats, y: Integers, edges: Floats, *, label: str, caption: str) -> Chart:
    """The observed log-odds in each bin, within two standard errors, against the fitted line.

    Half a case is added to each class, so that a bin with only one class stays finite.
    """
    counts = np.histogram(x, edges)[0]
    centres = np.histogram(x, edges, weights=x)[0] / counts
    positives = np.histogram(x[y == 1], edges)[0] + 0.5
    negatives = counts + 1 - positives
    logits = np.log(positives / negatives)
    margin = 2 * np.sqrt(1 / positives + 1 / negatives)
    fitted = models.fit(x, y).score(centres)
    return Chart(
        [
            marks.line(centres[[0, -1]], fitted[[0, -1]], colour="purple", label="Modèle", width=2),
            marks.segments(
                centres, logits - margin, centres, logits + margin, colour="ink", width=1.2
            ),
            marks.points(centres, logits, colour="ink", label="Observé"),
        ],
        Axis(label),
        Axis("Logit"),
        caption,
        "Le logit observé dans chaque tranche, avec sa marge d'erreur. La droite du modèle passe "
        f"dans {(np.abs(logits - fitted) <= margin).sum()} marges sur {len(counts)}.",
    )
