"""How a ROC curve is built, what its area counts, and what it hides of a rare class."""

from typing import NamedTuple

import numpy as np

from frenchtext import number
from lessonschema.chart import Mark
from logitlab import charts, curves, inputs, metrics
from logitlab.display import marks
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart
from logitlab.figures.confusion import precision_at
from logitlab.inputs import Data, Floats

_MOST_POINTS = 120


def flagged_scores(y: Data, p: Data, threshold: float) -> Chart:
    """A few cases along the probability axis, one row for each class; the flagged are shaded."""
    y, p = inputs.forecast(y, p)
    edge = min(threshold, 1)
    rule = marks.rule(x=edge, colour="ink", dashed=False)
    counts = metrics.confusion(y, p, threshold=threshold)
    return Chart(
        [
            marks.band([edge, 1], -0.5, 1.5, colour="grey", opacity=0.2),
            rule,
            *charts.by_class(p, y, y, ("", ""), size=6, opacity=1),
        ],
        Axis("Probabilité annoncée", (0, 1)),
        Axis("", categories=["Négatifs", "Positifs"]),
        "Les cas signalés, dans la zone grise",
        f"Positifs signalés : {counts.tp} sur {counts.tp + counts.fn}. "
        f"Négatifs signalés : {counts.fp} sur {counts.fp + counts.tn}.",
        ratio=3,
    )


def roc_so_far(y: Data, p: Data, step: int) -> Chart:
    """The ROC curve of a few cases, from its first point to point number `step`."""
    across, up, _ = (values[: step + 1] for values in curves.roc(y, p))
    return _on_pair_grid(
        y,
        [marks.line(across, up), marks.points(across, up), charts.spot(across[-1], up[-1])],
        "La courbe ROC, point par point",
        f"La courbe est tracée jusqu'au taux de faux positifs {number(across[-1], '.2f')} "
        f"et au rappel {number(up[-1], '.2f')}.",
    )


def pairs_under_roc(y: Data, p: Data) -> Chart:
    """The area under the ROC curve of a few cases, on a grid with one cell for each pair."""
    y, p = inputs.scored(y, p)
    across, up, _ = curves.roc(y, p)
    pairs = int(np.sum(y == 0) * np.sum(y == 1))
    return _on_pair_grid(
        y,
        [marks.band(across, 0, up, opacity=0.25), marks.line(across, up)],
        "Une case par paire",
        f"Le carré est découpé en {pairs} cases. L'aire sous la courbe en couvre "
        f"{number(pairs * metrics.auc(y, p))}.",
    )


class Reweighted(NamedTuple):
    chart: Chart
    average_precision: float


def precision_recall_at(y: Data, p: Data, prevalence: float) -> Reweighted:
    """The precision-recall curve that these scores would give at another prevalence."""
    roc = curves.roc(y, p)
    gain = np.diff(roc.recall, prepend=0)
    recall, rate = roc.recall[gain > 0], roc.false_positive_rate[gain > 0]
    precision = precision_at(prevalence, recall, rate)
    average = float(gain[gain > 0] @ precision)
    shown = np.unique(np.linspace(0, len(recall) - 1, _MOST_POINTS).round().astype(int))
    chart = Chart(
        [marks.rule(y=prevalence), marks.line(recall[shown], precision[shown], colour="purple")],
        charts.unit_axis("Rappel"),
        charts.unit_axis("Précision"),
        "Précision-rappel",
        f"Précision selon le rappel, pour une prévalence de {number(prevalence, '.1%')}, marquée "
        f"en pointillé. Précision moyenne de {number(average, '.2f')}.",
        charts.SQUARE,
    )
    return Reweighted(chart, average)


def _on_pair_grid(y: Data, drawn: list[Mark], caption: str, alt: str) -> Chart:
    """ROC axes, ruled with one column for each negative and one row for each positive."""
    across: Floats
    across, up = (np.arange(count + 1) / count for count in np.bincount(inputs.labels(y)))
    ruling = [
        marks.segments(across, 0, across, 1, colour="grey", width=0.8),
        marks.segments(0, up, 1, up, colour="grey", width=0.8),
    ]
    return Chart(
        [*ruling, *drawn],
        Axis("Taux de faux positifs", (-0.03, 1.03), ticks=across.tolist()),
        Axis("Rappel", (-0.03, 1.03), ticks=up.tolist()),
        caption,
        alt,
        charts.SQUARE,
    )
