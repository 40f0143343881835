"""The S curve: how it rises out of 0/1 data, and what its two parameters do."""

import numpy as np

from frenchtext import number
from lessonschema.chart import Mark
from logitlab import charts, models
from logitlab.display import marks
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart
from logitlab.figures.classification import BALANCE, CLASSES
from logitlab.inputs import Floats, Integers
from logitlab.models import Model

_REACH = 6


def outcomes(balance: Floats, default: Integers, *, caption: str) -> Chart:
    """Each client at the height 0 or 1, against the balance."""
    return Chart(
        charts.by_class(balance, default, default, CLASSES, opacity=0.45),
        BALANCE,
        Axis("Défaut", (-0.15, 1.15), ticks=(0, 1)),
        caption,
        "Deux rangées de points : les bons payeurs en 0, plutôt à gauche, et les défauts en 1, "
        "plutôt à droite.",
        2.8,
    )


def proportions(centres: Floats, shares: Floats, model: Model) -> Chart:
    """Each bin's share of defaults, and the fitted curve."""
    grid = np.linspace(0, 2.75, 56)
    return Chart(
        [
            marks.line(grid, model.probability(grid), colour="purple", label="Modèle"),
            _bins(centres, shares),
        ],
        BALANCE,
        charts.unit_axis("Part de défauts"),
        "Les tranches dessinent un S",
        "Par tranche de solde croissant, la part de défauts vaut "
        f"{', '.join(number(share, '.0%') for share in shares)}. "
        "La courbe du modèle passe tout près de ces points.",
    )


def shaped(intercept: float, slope: float) -> Chart:
    """σ(β₀ + β₁x) against x, with its midpoint and its tangent there."""
    x = np.linspace(-_REACH, _REACH, 81)
    # Three decimals are finer than a pixel, and keep an explorable light.
    drawn = [marks.line(x, models.sigmoid(intercept + slope * x).round(3), colour="purple")]
    alt = "La courbe est une droite horizontale."
    if slope:
        middle = -intercept / slope + 0
        # The tangent goes from 0 to 1 over 4 / β₁.
        ends = np.clip(middle + np.array([-2, 2]) / slope, -_REACH, _REACH)
        heights = 0.5 + slope / 4 * (ends - middle)
        drawn += [
            marks.segments(
                ends[0], heights[0], ends[1], heights[1], colour="ink", dashed=True, width=1.2
            ),
            charts.spot(middle, 0.5),
        ]
        alt = f"La courbe en S {'monte de 0 à 1' if slope > 0 else 'descend de 1 à 0'}."
    return Chart(
        drawn,
        Axis("Prédicteur x", (-_REACH, _REACH)),
        charts.unit_axis("Probabilité p"),
        "La courbe p = σ(β₀ + β₁x)",
        alt,
    )


def straightened(centres: Floats, shares: Floats, model: Model) -> Chart:
    """The logit of each bin's share, where it is finite, beside the model's score."""
    mixed = (shares > 0) & (shares < 1)
    logits = models.logit(shares[mixed])
    ends = np.array([0.4, 2.3])
    return Chart(
        [
            marks.line(ends, model.score(ends), colour="purple", label="Score du modèle"),
            _bins(centres[mixed], logits),
        ],
        BALANCE,
        Axis("Logit de la part de défauts", (-_REACH, _REACH), ticks=(-6, -3, 0, 3, 6)),
        "Sur l'échelle du logit, le S devient une droite",
        f"Les logits de {len(logits)} tranches montent de {number(logits[0], '.1f')} à "
        f"{number(logits[-1], '.1f')}, à peu près le long de la droite du score.",
    )


def _bins(centres: Floats, heights: Floats) -> Mark:
    return marks.points(centres, heights, colour="ink", shape="diamond", size=4, label="Tranches")
