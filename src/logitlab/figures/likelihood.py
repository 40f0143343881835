"""The likelihood of a few rows, the loss of one prediction, and the way down to its minimum."""

from collections.abc import Sequence

import numpy as np

from frenchtext import number
from lessonschema.chart import Mark
from logitlab import charts, descent, models
from logitlab.display import marks
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart
from logitlab.display.palette import NEGATIVE, POSITIVE, Colour
from logitlab.inputs import Data, Floats, Integers

_RAYS = 72


def residuals(x: Floats, y: Integers, beta: Data, *, axis: Axis, classes: Sequence[str]) -> Chart:
    """A sigmoid, with a stroke from each row up or down to it."""
    low, high = axis.limits or (x.min(), x.max())
    grid = np.linspace(low, high, 61)
    p = models.sigmoid(beta[0] + beta[1] * x)
    strokes = [
        marks.segments(x[y == label], label, x[y == label], p[y == label], colour=colour, width=2)
        for label, colour in enumerate((NEGATIVE, POSITIVE))
    ]
    curve = marks.line(grid, models.sigmoid(beta[0] + beta[1] * grid), colour="ink", width=2)
    return Chart(
        [*strokes, curve, *charts.by_class(x, y, y, classes, size=5, opacity=1)],
        axis,
        Axis("Probabilité de défaut", (-0.06, 1.06), ticks=(0, 0.5, 1)),
        "La courbe et les observations",
        "Un trait relie chaque observation, placée en 0 ou en 1, à la courbe en S. "
        "Plus il est long, plus le modèle est surpris.",
        ratio=1.4,
    )


def likelihood_curve(slopes: Floats, likelihoods: Floats, *, top: float) -> Chart:
    """The likelihood against the slope, on an axis that stops at `top`."""
    best = int(likelihoods.argmax())
    shape = (
        "monte sans jamais redescendre"
        if best == len(slopes) - 1
        else f"culmine vers {number(slopes[best], '.1f')}, puis redescend"
    )
    return Chart(
        [marks.line(slopes, likelihoods, colour="purple")],
        Axis("Coefficient β₁", (slopes[0], slopes[-1])),
        Axis("Vraisemblance", (0, top)),
        "La vraisemblance de chaque courbe",
        f"Quand le coefficient grandit, la vraisemblance {shape}.",
        ratio=1.4,
    )


def prediction_loss(classes: Sequence[str]) -> Chart:
    """The log loss against the announced probability, for each true class."""
    p = models.sigmoid(np.linspace(-5.5, 5.5, 67))
    return Chart(
        [
            marks.line(p, -np.log(1 - p), colour=NEGATIVE, label=classes[0], dashed=True),
            marks.line(p, -np.log(p), colour=POSITIVE, label=classes[1]),
        ],
        Axis("Probabilité annoncée p", (0, 1)),
        Axis("Perte", (0, 5)),
        "La perte d'une prédiction",
        "Deux courbes symétriques. La perte tend vers zéro quand la probabilité annoncée "
        "rejoint la vérité, et vers l'infini quand elle s'approche de la certitude contraire.",
    )


def loss_contours(
    x: Data, y: Data, *, intercepts: tuple[float, float], slopes: tuple[float, float], caption: str
) -> Chart:
    """Level curves of the mean log loss of a model with one predictor, and its minimum."""
    best = models.fit(x, y).parameters
    rings = _rings(x, y, best, excesses=(0.005, 0.02, 0.06, 0.15, 0.3, 0.6))
    return Chart(
        [
            *(marks.area(*ring.T, colour="grey", opacity=0.07) for ring in rings),
            *(marks.line(*ring.T, colour="grey", width=1, silent=True) for ring in rings),
            marks.points(*best, colour="ink", shape="cross", size=5, label="Minimum"),
        ],
        Axis("Ordonnée à l'origine β₀", intercepts),
        Axis("Coefficient β₁", slopes),
        caption,
        "Les courbes de niveau de la perte s'emboîtent autour d'un seul minimum, en "
        f"β₀ = {number(best[0], '.2f')} et β₁ = {number(best[1], '.2f')}.",
        ratio=1.35,
    )


def trail(path: Floats, *, colour: Colour, label: str) -> list[Mark]:
    """The steps of a path across `loss_contours`, the last one larger."""
    return [
        marks.line(*path.T, colour=colour, label=label, width=1.5),
        marks.points(*path[:-1].T, colour=colour, size=2.2),
        marks.points(*path[-1], colour=colour, size=4.5),
    ]


def _rings(x: Data, y: Data, best: Floats, *, excesses: Sequence[float]) -> Floats:
    """Closed curves on which the loss exceeds its minimum by each of `excesses`.

    The loss is convex, so a ray from the minimum crosses each curve once. Rays are spread
    according to the curvature, which keeps the ends of a narrow valley smooth.
    """
    angles = np.linspace(0, 2 * np.pi, _RAYS + 1)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    rays = circle @ np.linalg.inv(np.linalg.cholesky(descent.hessian(x, y, best)))
    radii = np.geomspace(0.03, 30, 20)
    excess = descent.loss(x, y, best + rays[:, None] * radii[:, None]) - descent.loss(x, y, best)
    reach = np.exp([np.interp(np.log(excesses), np.log(row), np.log(radii)) for row in excess])
    rings: Floats = best + reach.T[:, :, None] * rays
    return rings
