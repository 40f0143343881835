"""An explorable: its controls, and its views at every setting."""

from typing import Any, Literal, TypedDict


class Control(TypedDict):
    """`texts` name its positions. Only a slider has `values`."""

    name: str
    kind: Literal["slider", "choice", "steps"]
    label: str
    texts: list[str]
    start: int
    values: list[float]


class Formula(TypedDict):
    """Each @ of `tex` takes one of `slots`. The page gets it typeset, with SLOT0END… for them."""

    tex: str
    slots: list[str]


class Explorable(TypedDict):
    """`frames` has rows of views for each setting, the last control varying fastest.

    A view is the index of a bundle in `parts`. Anywhere in a part, `{"ref": i}` stands for
    `parts[i]`, so that what several views share is stored once.
    """

    controls: list[Control]
    parts: list[Any]
    frames: list[list[list[int]]]
