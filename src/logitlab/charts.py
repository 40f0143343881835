"""The charts that judge a classifier. `y` is the truth and `p` the probabilities."""

from collections.abc import Mapping, Sequence
from typing import Literal

import numpy as np

from frenchtext import number
from lessonschema.chart import Mark
from logitlab import curves, inputs, metrics
from logitlab.display import marks
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart
from logitlab.display.palette import NEGATIVE, POSITIVE, SERIES, SHAPES
from logitlab.inputs import Data, Floats

CLASSES = ("Négatifs (0)", "Positifs (1)")
SQUARE = 1.1


def unit_axis(label: str) -> Axis:
    return Axis(label, (0, 1), ticks=(0, 0.5, 1))


def cut(threshold: float, *, drag: str = "") -> Mark:
    """The threshold, as a vertical rule; `drag` names the explorable's slider."""
    text = f"s = {number(threshold, '.2f' if round(threshold, 2) == threshold else '.3f')}"
    return marks.rule(x=threshold, colour="ink", text=text, dashed=False, drag=drag)


def spot(x: float, y: float, tip: str = "") -> Mark:
    """The one point to look at."""
    return marks.points(x, y, colour="ink", size=5.5, tips=[tip] if tip else [])


def histogram(
    y: Data,
    p: Data,
    *,
    threshold: float | None = None,
    classes: tuple[str, str] = CLASSES,
    bins: int = 20,
    shares: bool = False,
    caption: str = "Probabilités annoncées, selon la classe réelle",
) -> Chart:
    """Positives above the axis and negatives below. `shares` scales each class to its own size."""
    y, p = inputs.forecast(y, p)
    inputs.thresholds([] if threshold is None else threshold, p)
    edges = np.arange(bins + 1) / bins
    drawn, heights, summaries = [], [], []
    for label, colour, side in ((1, POSITIVE, 1), (0, NEGATIVE, -1)):
        own = p[y == label]
        counts = np.histogram(own, edges)[0]
        height = counts / max(len(own), 1) if shares else counts
        tips = [
            f"{classes[label]} : {number(count)} entre {number(low, '.2f')} et {number(high, '.2f')}"
            for count, low, high in zip(counts, edges, edges[1:], strict=False)
        ]
        centres, name = (edges[:-1] + edges[1:]) / 2, classes[label]
        drawn.append(
            marks.bars(
                centres, side * height, width=0.9 / bins, colour=colour, label=name, tips=tips
            )
        )
        heights.append(float(height.max()))
        mean = number(own.mean() if len(own) else np.nan, ".2f")
        summaries.append(f"{name} : {number(len(own))} cas, probabilité moyenne {mean}")
    margin = 0.12 * max(heights)
    limits = (-heights[1] - margin / 2, heights[0] + 1.5 * margin)
    return Chart(
        drawn if threshold is None else [*drawn, cut(threshold)],
        Axis("Probabilité annoncée", (0, 1)),
        Axis("Part de la classe" if shares else "Effectif", limits, percent=shares, mirrored=True),
        caption,
        f"Deux histogrammes dos à dos. En haut, {summaries[0]}. En bas, {summaries[1]}.",
    )


def roc(
    y: Data,
    p: Data | Mapping[str, Data],
    *,
    threshold: float | None = None,
    caption: str = "Courbe ROC",
) -> Chart:
    """The ROC curve of one model, or of several by name."""
    drawn = [marks.segments(0, 0, 1, 1, colour="grey", dashed=True, width=1.2)]
    summaries = []
    for index, (name, scores) in enumerate(_named(p).items()):
        curve = curves.roc(y, scores)
        drawn.append(_curve(curve.false_positive_rate, curve.recall, name, index))
        summaries.append(_summary(name, f"AUC de {number(metrics.auc(y, scores), '.3f')}"))
        if threshold is not None:
            counts = metrics.confusion(y, scores, threshold=threshold)
            drawn.append(spot(counts.false_positive_rate, counts.recall))
    alt = (
        f"Rappel selon le taux de faux positifs ; la diagonale est le hasard. {' '.join(summaries)}"
    )
    return Chart(
        drawn, unit_axis("Taux de faux positifs"), unit_axis("Rappel"), caption, alt, SQUARE
    )


def precision_recall(
    y: Data,
    p: Data | Mapping[str, Data],
    *,
    threshold: float | None = None,
    caption: str = "Courbe précision-rappel",
) -> Chart:
    """The precision-recall curve of one model, or of several by name."""
    prevalence = float(inputs.labels(y).mean())
    drawn, summaries = [marks.rule(y=prevalence)], []
    for index, (name, scores) in enumerate(_named(p).items()):
        curve = curves.precision_recall(y, scores)
        drawn.append(_curve(curve.recall, curve.precision, name, index))
        average = number(metrics.average_precision(y, scores), ".3f")
        summaries.append(_summary(name, f"Précision moyenne de {average}"))
        if threshold is not None:
            counts = metrics.confusion(y, scores, threshold=threshold)
            drawn.append(spot(counts.recall, counts.precision))
    alt = (
        f"Précision selon le rappel ; le pointillé marque la prévalence, "
        f"{number(prevalence, '.1%')}. {' '.join(summaries)}"
    )
    return Chart(drawn, unit_axis("Rappel"), unit_axis("Précision"), caption, alt, SQUARE)


def calibration(
    y: Data,
    p: Data | Mapping[str, Data],
    *,
    bins: int = 10,
    strategy: Literal["uniform", "quantile"] = "uniform",
    caption: str = "Diagramme de fiabilité",
) -> Chart:
    """Observed against announced risk, for one model or several by name."""
    drawn = [marks.segments(0, 0, 1, 1, colour="grey", dashed=True, width=1.2)]
    summaries = []
    for index, (name, scores) in enumerate(_named(p).items()):
        predicted, observed, counts = curves.calibration(y, scores, bins=bins, strategy=strategy)
        tips = [
            f"{number(count)} cas : {number(said, '.1%')} annoncés, {number(seen, '.1%')} observés"
            for said, seen, count in zip(predicted, observed, counts, strict=True)
        ]
        colour, shape = SERIES[index], SHAPES[index]
        drawn += [
            marks.segments(
                predicted[:-1], observed[:-1], predicted[1:], observed[1:], colour=colour, width=1.5
            ),
            marks.points(predicted, observed, colour=colour, shape=shape, label=name, tips=tips),
        ]
        summaries.append(
            _summary(name, f"Risque moyen annoncé de {number(np.mean(scores), '.1%')}")
        )
    alt = (
        "Fréquence observée selon la probabilité annoncée ; un modèle calibré suit la diagonale. "
        f"{' '.join(summaries)} Fréquence réelle : {number(inputs.labels(y).mean(), '.1%')}."
    )
    axes = unit_axis("Probabilité annoncée"), unit_axis("Fréquence observée")
    return Chart(drawn, *axes, caption, alt, SQUARE)


def costs(
    y: Data,
    p: Data,
    *,
    fp: float = 1,
    fn: float = 1,
    threshold: float | None = None,
    caption: str = "Coût total selon le seuil",
) -> Chart:
    """The total cost at each threshold, its minimum marked. `fp` and `fn` price each mistake."""
    grid = metrics.thresholds()
    totals = metrics.costs(y, p, grid, fp=fp, fn=fn)
    best, least = metrics.best_threshold(y, p, fp=fp, fn=fn), float(totals.min())
    minimum = f"Minimum : {number(least)} au seuil de {number(best, '.2f')}"
    drawn = [
        marks.line(grid, totals, colour="purple"),
        marks.points(best, least, colour="green", shape="diamond", size=5.5, label=minimum),
    ]
    # Flagging everyone can cost so much that it would flatten the part that matters.
    top = min(float(totals.max()), max(6 * least, float(totals[-1])))
    if threshold is not None:
        cost = metrics.confusion(y, p, threshold=threshold).cost(fp=fp, fn=fn)
        drawn.append(spot(threshold, cost))
        top = max(top, cost)
    alt = f"Le coût vaut {number(totals[0])} au seuil 0 et {number(totals[-1])} au seuil 1. {minimum}."
    return Chart(
        drawn, Axis("Seuil", (0, 1)), Axis("Coût total", (0, 1.05 * top or 1)), caption, alt
    )


def spread(values: Mapping[str, Data], axis: Axis, *, caption: str, spec: str = ".3f") -> Chart:
    """One row for each name: its values (one a fold, say) as dots, and their mean."""
    groups = [np.asarray(group, dtype=float) for group in values.values()]
    rows = np.arange(len(groups))
    means = [float(group.mean()) for group in groups]
    tips = [f"{name} : {number(mean, spec)}" for name, mean in zip(values, means, strict=True)]
    each = np.repeat(rows, [len(group) for group in groups])
    drawn = [
        marks.points(np.concatenate(groups), each, opacity=0.55, label="Un pli"),
        marks.points(
            means, rows, colour="orange", shape="diamond", size=5, label="Moyenne", tips=tips
        ),
    ]
    alt = f"{axis.label}, en moyenne. {' ; '.join(tips)}."
    return Chart(drawn, axis, Axis("", categories=list(values)), caption, alt)


def by_class(
    x: Data, y: Data, labels: Data, classes: Sequence[str], *, size: float = 3, opacity: float = 0.8
) -> list[Mark]:
    """Points whose colour and shape give their class; `labels` count from 0."""
    x, y, labels = np.asarray(x), np.asarray(y), np.asarray(labels)
    return [
        marks.points(
            x[labels == index],
            y[labels == index],
            colour=SERIES[index],
            shape=SHAPES[index],
            label=name,
            size=size,
            opacity=opacity,
        )
        for index, name in enumerate(classes)
    ]


def _named(p: Data | Mapping[str, Data]) -> Mapping[str, Data]:
    if isinstance(p, Mapping) and len(p) > len(SERIES):
        raise ValueError(f"Un graphique compare {len(SERIES)} modèles au plus.")
    return p if isinstance(p, Mapping) else {"": p}


def _summary(name: str, text: str) -> str:
    return f"{name}. {text}." if name else f"{text}."


def _curve(x: Floats, y: Floats, name: str, index: int) -> Mark:
    """A curve through its corners alone, and no more of them than a screen can show."""
    straight = ((x[:-2] == x[1:-1]) & (x[1:-1] == x[2:])) | (
        (y[:-2] == y[1:-1]) & (y[1:-1] == y[2:])
    )
    corners = np.flatnonzero(np.concatenate([[True], ~straight, [True]])[: len(x)])
    travelled = np.cumsum(np.abs(np.diff(x, prepend=0)) + np.abs(np.diff(y, prepend=0)))[corners]
    if len(corners) > 1000:
        moved = np.diff(np.floor(travelled * 500), prepend=-1) > 0
        corners = np.append(corners[moved], corners[-1])
    return marks.line(
        x[corners], y[corners], colour=SERIES[index], label=name, dashed=index % 2 == 1
    )
