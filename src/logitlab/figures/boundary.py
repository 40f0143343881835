"""Two penguin species in the plane of their bills, and the line that a model draws between them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from frenchtext import number
from lessonschema.chart import Mark
from logitlab import charts, models
from logitlab.display import marks
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart
from logitlab.display.palette import NEGATIVE, POSITIVE, SHAPES
from logitlab.inputs import Floats, Integers
from logitlab.models import Model

SPECIES = ("Adélie", "À jugulaire")
_LENGTHS = (30, 61)
_DEPTHS = (15, 22)


@dataclass(frozen=True, eq=False)
class Plane:
    """Bills (length and depth, in mm), their species, and a model of the standardised bills."""

    bills: Floats
    species: Integers
    model: Model

    def decisions(self, threshold: float) -> Chart:
        """The two regions at a threshold, with a ring round each bird on the wrong side."""
        wrong = (self._probabilities(self.bills) >= threshold) != self.species
        length, depth = self.bills[wrong].T
        tips = self._tips(self.bills[wrong], [SPECIES[label] for label in self.species[wrong]])
        rings = marks.points(
            length, depth, colour="ink", shape="ring", size=6, label="Erreur", tips=tips
        )
        return _chart(
            [*self._regions(threshold, _DEPTHS), *self._birds, rings],
            "La frontière de décision",
            "Une droite oblique laisse à gauche les becs courts, classés Adélie, et à droite les "
            f"becs longs, classés à jugulaire. Oiseaux du mauvais côté : {len(length)}.",
        )

    def doubt(self, low: float, high: float) -> Chart:
        """The strip where the probability lies between `low` and `high`."""
        left, right = self._lengths(low, _DEPTHS), self._lengths(high, _DEPTHS)
        p = self._probabilities(self.bills)
        strip = marks.area(
            [*left, *right[::-1]],
            [*_DEPTHS, *_DEPTHS[::-1]],
            colour="grey",
            opacity=0.3,
            label=f"p entre {number(low)} et {number(high)}",
        )
        return _chart(
            [strip, self._boundary(0.5, _DEPTHS), *self._birds],
            "La bande où le modèle hésite",
            "Une bande à bords parallèles longe la frontière, là où les deux espèces se touchent. "
            f"Elle contient {np.count_nonzero((p >= low) & (p <= high))} oiseaux.",
        )

    def strangers(self, bills: Floats, name: str) -> Chart:
        """Birds of a species that the model never saw, over its regions at one half."""
        depths = (12.5, _DEPTHS[1])
        tips = self._tips(bills, [name] * len(bills))
        others = marks.points(
            bills[:, 0],
            bills[:, 1],
            colour="green",
            shape="square",
            size=2.6,
            label=name,
            tips=tips,
        )
        known = charts.by_class(
            self.bills[:, 0], self.bills[:, 1], self.species, SPECIES, size=2.2, opacity=0.4
        )
        flagged = np.count_nonzero(self._probabilities(bills) >= 0.5)
        return _chart(
            [*self._regions(0.5, depths), *known, others],
            "Une espèce que le modèle n'a jamais vue",
            f"Un troisième nuage, aux becs plus fins, s'étend sous les deux autres. Sur ses "
            f"{len(bills)} oiseaux, {flagged} sont du côté des manchots à jugulaire.",
            depths,
        )

    @cached_property
    def _birds(self) -> list[Mark]:
        """Built once, so that an explorable stores them once."""
        drawn = []
        for label, colour in enumerate((NEGATIVE, POSITIVE)):
            own, name = self.bills[self.species == label], SPECIES[label]
            drawn.append(
                marks.points(
                    own[:, 0],
                    own[:, 1],
                    colour=colour,
                    shape=SHAPES[label],
                    size=2.7,
                    opacity=0.85,
                    label=name,
                    tips=self._tips(own, [name] * len(own)),
                )
            )
        return drawn

    def _probabilities(self, bills: Floats) -> Floats:
        return self.model.probability(models.standardize(bills, like=self.bills))

    def _tips(self, bills: Floats, names: list[str]) -> list[str]:
        return [
            f"{name}, bec de {number(length)} × {number(depth)} mm\np(jugulaire) {_written(p)}"
            for name, (length, depth), p in zip(
                names, bills, self._probabilities(bills), strict=True
            )
        ]

    def _lengths(self, threshold: float, depths: tuple[float, float]) -> Floats:
        """The bill lengths at which the probability equals the threshold, at these depths."""
        mean, deviation = models.scaling(self.bills)
        of_length, of_depth = self.model.coefficients / deviation
        rest = self.model.intercept + of_depth * (np.array(depths) - mean[1])
        lengths: Floats = mean[0] + (models.logit(threshold) - rest) / of_length
        return lengths

    def _boundary(self, threshold: float, depths: tuple[float, float]) -> Mark:
        bottom, top = self._lengths(threshold, depths)
        return marks.segments(bottom, depths[0], top, depths[1], colour="ink", width=1.6)

    def _regions(self, threshold: float, depths: tuple[float, float]) -> list[Mark]:
        line = self._lengths(threshold, depths)
        sides = [
            marks.area([*line, edge, edge], [*depths, *depths[::-1]], colour=colour, opacity=0.1)
            for edge, colour in zip(_LENGTHS, (NEGATIVE, POSITIVE), strict=True)
        ]
        return [*sides, self._boundary(threshold, depths)]


def _written(p: float) -> str:
    """A probability that rounding never turns into a certainty."""
    if p < 0.001:
        return "< 0,001"
    return "> 0,999" if p > 0.999 else f"= {number(p, '.3f')}"


def _chart(
    drawn: list[Mark], caption: str, alt: str, depths: tuple[float, float] = _DEPTHS
) -> Chart:
    axes = Axis("Longueur du bec (mm)", _LENGTHS), Axis("Hauteur du bec (mm)", depths)
    return Chart(drawn, *axes, caption, alt, 1.25)
