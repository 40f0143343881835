"""What a model can and cannot fit, according to how a category is turned into numbers."""

from collections.abc import Mapping, Sequence

import numpy as np

from frenchtext import number
from lessonschema.chart import Mark
from logitlab.display import marks
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart
from logitlab.inputs import Data


def fitted_means(
    means: Data, fitted: Data, names: Sequence[str], *, axis: Axis, joined: bool
) -> Chart:
    """Each group's mean as a bar and its prediction as a point; `joined` draws their line."""
    at = np.arange(len(names))
    drawn = [_mean_bars(means, names, label="Moyenne observée")]
    if joined:
        drawn.append(marks.line(at, fitted, colour="purple", width=2))
    drawn.append(
        marks.points(at, fitted, colour="purple", shape="diamond", size=6, label="Prédiction")
    )
    told = " ; ".join(
        f"{name} : moyenne {number(mean, '.1f')}, prédiction {number(value, '.1f')}"
        for name, mean, value in zip(names, means, fitted, strict=True)
    )
    caption = "Ce que le modèle prédit pour chaque groupe"
    return Chart(drawn, Axis("", categories=names), axis, caption, f"{told}.")


def gaps_to_reference(means: Data, names: Sequence[str], reference: int, *, axis: Axis) -> Chart:
    """The means as bars, the reference's as a rule, and each coefficient as the gap between."""
    means = np.asarray(means, dtype=float)
    base, others = float(means[reference]), [at for at in range(len(names)) if at != reference]
    gaps = [number(means[other] - base, "+.2f") for other in others]
    tops = np.maximum(means[others], base)
    drawn = [
        _mean_bars(means, names, label="Moyenne"),
        marks.rule(y=base, colour="ink", label="Ordonnée à l'origine"),
        marks.segments(
            others, base, others, means[others], colour="purple", width=5, label="Écart"
        ),
        marks.points(others, tops, colour="purple", shape="none", texts=gaps),
    ]
    told = " ; ".join(f"{names[other]} : {gap}" for other, gap in zip(others, gaps, strict=True))
    alt = f"La référence, {names[reference]}, a pour moyenne {number(base, '.2f')}. {told}."
    caption = "Chaque coefficient est un écart à la référence"
    return Chart(drawn, Axis("", categories=names), axis, caption, alt)


def losses_by_encoding(losses: Mapping[str, Data], *, baseline: float) -> Chart:
    """A row for each encoding, a dot for each of its losses, and a rule for the constant model."""
    groups = [np.atleast_1d(np.asarray(group, dtype=float)) for group in losses.values()]
    rows = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    drawn = [
        marks.rule(x=baseline, label="Modèle constant"),
        marks.points(np.concatenate(groups), rows, colour="purple", size=4.5, opacity=0.65),
    ]
    told = " ; ".join(
        f"{name} : {' à '.join(number(end, '.3f') for end in sorted({group.min(), group.max()}))}"
        for name, group in zip(losses, groups, strict=True)
    )
    return Chart(
        drawn,
        Axis("Perte logistique en validation croisée"),
        Axis("", categories=list(losses)),
        "La perte selon le codage (meilleure à gauche)",
        f"{told}. Modèle constant : {number(baseline, '.3f')}.",
        ratio=2.2,
    )


def _mean_bars(means: Data, names: Sequence[str], *, label: str) -> Mark:
    tips = [f"{name} : {number(mean, '.2f')}" for name, mean in zip(names, means, strict=True)]
    at = np.arange(len(names))
    return marks.bars(at, means, width=0.6, colour="grey", opacity=0.45, label=label, tips=tips)
