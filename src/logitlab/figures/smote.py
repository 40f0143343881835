"""SMOTE's steps, drawn, and tables that compare ways of dealing with a rare class."""

from collections.abc import Mapping

import numpy as np

from frenchtext import number
from lessonschema.chart import Mark
from logitlab import charts, inputs, metrics, resampling, tables
from logitlab.comparison import Classifier, Result
from logitlab.display import marks
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart
from logitlab.inputs import Data, Floats

MEASURES = {
    "AUC": "auc",
    "Précision moyenne": "average_precision",
    "Score de Brier": "brier",
    "Risque moyen": "mean_risk",
    "Rappel": "recall",
    "Précision": "precision",
}


def construction(cloud: Chart, X: Floats, y: Data, *, row: int, k: int, step: int) -> Chart:
    """Draw on `cloud`, a scatter of the two columns of `X`, what SMOTE does from one positive.

    `row` counts among the positives. Steps 0 to 2 make one point, and step 3 all of them.
    """
    positives = X[inputs.labels(y) == 1]
    nearest = resampling.neighbours(positives, k)
    start, around = positives[row], positives[nearest[row]]
    end = around[-1]
    chosen = marks.points(*start, colour="ink", shape="ring", size=9)
    links = marks.segments(*start, *around.T, colour="grey", dashed=True, width=1.3)
    drawn = marks.segments(*start, *end, colour="ink", width=2)
    neighbour = marks.points(*end, colour="ink", shape="ring", size=7)
    web = marks.segments(
        *np.repeat(positives, k, axis=0).T, *positives[nearest.ravel()].T, colour="grey", width=0.8
    )
    created = resampling.smote(X, y, k=k)[0][len(X) :]
    layers, alt = [
        ([chosen], "Un positif est entouré."),
        ([links, drawn, chosen, neighbour], "Il est relié à ses voisins, dont un est choisi."),
        (
            [links, drawn, chosen, neighbour, _synthetic(start + 0.6 * (end - start), 6)],
            "Un point synthétique est placé sur le segment qui le relie au voisin choisi.",
        ),
        (
            [web, _synthetic(created, 3.2)],
            f"{len(created)} points synthétiques s'alignent sur les segments entre voisins.",
        ),
    ][step]
    legend = [] if step >= 2 else [_synthetic(np.empty((0, 2)), 3.2)]
    return cloud.add(*layers, *legend, alt=f"{cloud.alt} {alt}")


def _synthetic(points: Floats, size: float) -> Mark:
    return marks.points(*points.T, colour="green", shape="diamond", size=size, label="Synthétique")


def folds(results: Mapping[str, Result], measure: str) -> Chart:
    """One of `MEASURES` for each method, fold by fold."""
    values = {result.label: getattr(result, MEASURES[measure]) for result in results.values()}
    low, high = np.min(list(values.values())), np.max(list(values.values()))
    # A range fitted to the points would blow tiny differences up.
    limits = (low - 0.04, min(1, high + 0.04)) if measure == "AUC" else (0, min(1, 1.15 * high))
    return charts.spread(values, Axis(measure, limits), caption=f"{measure}, pli par pli")


def means(results: Mapping[str, Result], *, caption: str) -> tables.Table:
    """Each of `MEASURES`, averaged over the folds, with a column for each name."""
    rows = [
        [label, *(getattr(result, field).mean() for result in results.values())]
        for label, field in MEASURES.items()
    ]
    return tables.table(["Mesure", *results], rows, caption=caption, formats=".3f")


def scores(X: Data, y: Data, classifiers: Mapping[str, Classifier]) -> tables.Table:
    """Each classifier's scores on the test rows `X` and `y`, at its own threshold."""
    columns = []
    for classifier in classifiers.values():
        p = classifier.probability(X)
        counts = metrics.confusion(y, p, threshold=classifier.threshold)
        columns.append(
            {
                "AUC": number(metrics.auc(y, p), ".4f"),
                "Score de Brier": number(metrics.brier(y, p), ".4f"),
                "Risque moyen": number(p.mean(), ".2%"),
                "Seuil": number(classifier.threshold, ".3f"),
                "Rappel": number(counts.recall, ".1%"),
                "Précision": number(counts.precision, ".1%"),
                "Fausses alertes": number(counts.fp),
            }
        )
    rows = [[name, *(column[name] for column in columns)] for name in columns[0]]
    caption = f"Sur {number(len(y))} lignes de test, dont {number(np.mean(y), '.2%')} de positifs"
    return tables.table(["Mesure", *classifiers], rows, caption=caption)
