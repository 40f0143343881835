"""A chart: two axes, marks and words, with nothing left for a painter to decide."""

from typing import Literal, TypedDict

Ink = tuple[str, str]  # a colour on a light page, then on a dark one
Shape = Literal["circle", "triangle", "square", "diamond", "cross", "ring", "none"]
Values = list[float | None]  # None stands for a value that cannot be placed


class Axis(TypedDict):
    label: str
    min: float
    max: float
    ticks: list[tuple[float, str]]
    percent: bool
    log: bool
    categorical: bool


class Layer(TypedDict):
    """What every mark has. A `label` puts it in the legend; `tips`, if any, replace its values."""

    colour: Ink
    label: str
    x: Values
    y: Values
    tips: list[str]


class Line(Layer):
    """A `silent` line shows no values when it is touched."""

    type: Literal["line"]
    dashed: bool
    width: float
    silent: bool


class Points(Layer):
    type: Literal["points"]
    shape: Shape
    size: float
    opacity: float
    texts: list[str]


class Bars(Layer):
    type: Literal["bars"]
    width: float
    horizontal: bool
    opacity: float


class Area(Layer):
    type: Literal["area"]
    opacity: float


class Rule(Layer):
    """One of `x` and `y` holds its place, and the other is empty. `drag` names a slider."""

    type: Literal["rule"]
    dashed: bool
    text: str
    drag: str


class Grid(Layer):
    """Each of `rows` has a digit for each cell: the index of its colour and opacity in `shades`."""

    type: Literal["grid"]
    rows: list[str]
    shades: list[tuple[Ink, float]]


Mark = Line | Points | Bars | Area | Rule | Grid


class Chart(TypedDict):
    caption: str
    alt: str
    ratio: float
    x: Axis
    y: Axis
    marks: list[Mark]
