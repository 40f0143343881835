"""A chart, described once as data. The page and Matplotlib each paint that description."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from frenchtext import spaced
from lessonschema import CHART
from lessonschema import chart as described
from lessonschema.chart import Mark
from lessonschema.output import Bundle
from logitlab.display import Wanted
from logitlab.display.axis import Axis


@dataclass(frozen=True, repr=False)
class Chart:
    """`caption` titles the chart; `alt` says what it shows to a reader who cannot see it."""

    marks: Sequence[Mark]
    x: Axis
    y: Axis
    caption: str
    alt: str
    ratio: float = 1.7  # width over height; charts of 1.2 or less can share a phone's width

    def __post_init__(self) -> None:
        if not (self.caption.strip() and self.alt.strip()):
            raise ValueError(
                "Un graphique a besoin d'un titre (caption) et d'une description (alt)."
            )

    def add(self, *marks: Mark, **changes: Any) -> "Chart":
        """The same chart with more marks on top, and any other field changed."""
        return replace(self, marks=[*self.marks, *marks], **changes)

    def describe(self) -> described.Chart:
        return {
            "caption": spaced(self.caption),
            "alt": spaced(self.alt),
            "ratio": self.ratio,
            "x": self._axis("x", self.x),
            "y": self._axis("y", self.y),
            "marks": list(self.marks),
        }

    def _axis(self, name: Literal["x", "y"], axis: Axis) -> described.Axis:
        if axis.limits or axis.categories:
            return axis.describe(0, 1)
        values: list[float] = []
        for mark in self.marks:
            own = [value for value in mark[name] if value is not None]
            if mark["type"] == "bars" and mark["horizontal"] == (name == "y"):
                own = [value + side * mark["width"] / 2 for value in own for side in (-1, 1)]
            elif mark["type"] == "bars":
                own.append(0)
            values += own
        if axis.log:
            values = [value for value in values if value > 0]
        return axis.describe(min(values, default=1), max(values, default=0))

    def __repr__(self) -> str:
        return f"<Graphique : {self.caption}>"

    def _repr_mimebundle_(self, include: Wanted = None, exclude: Wanted = None) -> Bundle:
        if include and CHART in include:
            return {CHART: self.describe()}
        from logitlab.display.notebook import picture

        return {"text/html": picture(self.describe())}
