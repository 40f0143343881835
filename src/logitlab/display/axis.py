"""An axis: its range and its ticks, written in French."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from frenchtext import number, spaced
from lessonschema import chart as described

_MOST_STEPS = 5  # more labels would touch on a phone


@dataclass(frozen=True)
class Axis:
    """`limits` default to the data's. `categories` name the positions 0, 1, 2…"""

    label: str
    limits: tuple[float, float] | None = None
    ticks: Sequence[float] | None = None
    percent: bool = False
    log: bool = False
    categories: Sequence[str] | None = None
    mirrored: bool = False  # amounts grow on both sides of zero

    def describe(self, low: float, high: float) -> described.Axis:
        """The axis as painters need it, for data between `low` and `high`."""
        if self.categories is not None:
            low, high = self.limits or (-0.5, len(self.categories) - 0.5)
            ticks = [(float(at), name) for at, name in enumerate(self.categories)]
        else:
            low, high = self.limits or self._around(low, high)
            if low >= high or (self.log and low <= 0):
                raise ValueError(f"L'axe « {self.label} » ne peut pas aller de {low} à {high}.")
            values = self.ticks if self.ticks is not None else self._round_values(low, high)
            ticks = [(float(value), self._written(value)) for value in values]
        return {
            "label": spaced(self.label),
            "min": float(low),
            "max": float(high),
            "ticks": ticks,
            "percent": self.percent,
            "log": self.log,
            "categorical": self.categories is not None,
        }

    def _around(self, low: float, high: float) -> tuple[float, float]:
        if self.log:
            return low / 1.3, high * 1.3
        if low > high:
            return 0, 1
        margin = 0.05 * (high - low) or 0.5
        return (0 if low == 0 < high else low - margin), high + margin

    def _round_values(self, low: float, high: float) -> list[float]:
        if self.log:
            first, last = math.ceil(math.log10(low) - 1e-9), math.floor(math.log10(high) + 1e-9)
            if last - first >= 2:
                every = math.ceil((last - first) / _MOST_STEPS)
                return [10.0**power for power in range(first, last + 1, every)]
            near = [m * 10.0**power for power in range(first - 1, last + 1) for m in (1, 2, 5)]
            if len(within := [value for value in near if low <= value <= high]) >= 2:
                return within
        unit = 10.0 ** math.floor(math.log10((high - low) / _MOST_STEPS))
        step = next(
            m * unit for m in (1, 2, 5, 10) if (high - low) / (m * unit) < _MOST_STEPS + 1.5
        )
        steps = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
        return [float(f"{index * step:.12g}") for index in steps]

    def _written(self, value: float) -> str:
        value = abs(value) if self.mirrored else value
        return (
            spaced(f"{number(round(100 * value, 9))} %") if self.percent else number(value, ".10g")
        )
