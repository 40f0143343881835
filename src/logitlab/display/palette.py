"""Colours after Okabe and Ito, with 3:1 contrast or more on a light and on a dark page."""

from typing import Literal

from lessonschema.chart import Ink, Shape

Colour = Literal["blue", "orange", "green", "purple", "grey", "ink"]

COLOURS: dict[Colour, Ink] = {
    "blue": ("#0072b2", "#56b4e9"),
    "orange": ("#d55e00", "#f5a031"),
    "green": ("#009e73", "#2fbf94"),
    "purple": ("#7b2d6b", "#f0c6e4"),
    "grey": ("#858b94", "#8b919c"),
    "ink": ("#1d2330", "#f1f3f7"),
}

NEGATIVE: Colour = "blue"
POSITIVE: Colour = "orange"
# For several series or classes. The shape tells them apart where colour does not.
SERIES: tuple[Colour, ...] = ("blue", "orange", "green", "purple", "grey", "ink")
SHAPES: tuple[Shape, ...] = ("circle", "triangle", "square", "diamond", "cross", "ring")
