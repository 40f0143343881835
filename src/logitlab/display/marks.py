"""The six marks that charts are made of. Each is plain data; a `label` puts it in the legend."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from frenchtext import spaced
from lessonschema.chart import Layer, Mark, Shape, Values
from logitlab.display.palette import COLOURS, Colour


def line(
    x: ArrayLike,
    y: ArrayLike,
    *,
    colour: Colour = "blue",
    label: str = "",
    dashed: bool = False,
    width: float = 2.5,
    silent: bool = False,
) -> Mark:
    """A line through the points, in order. A NaN lifts the pen; a `silent` one shows no values."""
    layer = _layer(x, y, colour, label)
    return {"type": "line", **layer, "dashed": dashed, "width": width, "silent": silent}


def segments(x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike, **style: Any) -> Mark:
    """Separate strokes from each (x0, y0) to its (x1, y1), styled as a `line`."""
    x0, y0, x1, y1, gap = np.broadcast_arrays(x0, y0, x1, y1, np.nan)
    x, y = np.column_stack([x0, x1, gap]), np.column_stack([y0, y1, gap])
    return line(x.ravel(), y.ravel(), silent=True, **style)


def points(
    x: ArrayLike,
    y: ArrayLike,
    *,
    colour: Colour = "blue",
    label: str = "",
    shape: Shape = "circle",
    size: float = 3.5,
    opacity: float = 1,
    tips: Sequence[str] = (),
    texts: Sequence[str] = (),
) -> Mark:
    """Points of radius `size`, in pixels. `texts` are written beside them.

    `tips` replace the coordinates that a point shows when hovered, touched or focused.
    """
    layer = _layer(x, y, colour, label, tips)
    beside = _one_each("texts", texts, layer["x"])
    return {
        "type": "points",
        **layer,
        "shape": shape,
        "size": size,
        "opacity": opacity,
        "texts": beside,
    }


def bars(
    at: ArrayLike,
    length: ArrayLike,
    *,
    width: float = 0.7,
    horizontal: bool = False,
    colour: Colour = "blue",
    label: str = "",
    opacity: float = 0.85,
    tips: Sequence[str] = (),
) -> Mark:
    """Bars centred on `at`, from zero to `length`."""
    x, y = (length, at) if horizontal else (at, length)
    return {
        "type": "bars",
        **_layer(x, y, colour, label, tips),
        "width": float(width),
        "horizontal": horizontal,
        "opacity": opacity,
    }


def area(
    x: ArrayLike, y: ArrayLike, *, colour: Colour = "blue", label: str = "", opacity: float = 0.15
) -> Mark:
    """The filled polygon with these corners."""
    return {"type": "area", **_layer(x, y, colour, label), "opacity": opacity}


def band(x: ArrayLike, low: ArrayLike, high: ArrayLike, **style: Any) -> Mark:
    """The `area` between two curves."""
    x, low, high = np.broadcast_arrays(x, low, high)
    return area(np.concatenate([x, x[::-1]]), np.concatenate([high, low[::-1]]), **style)


def rule(
    *,
    x: float | None = None,
    y: float | None = None,
    colour: Colour = "grey",
    label: str = "",
    text: str = "",
    dashed: bool = True,
    drag: str = "",
) -> Mark:
    """A line across the chart at `x` or at `y`, with `text` written on it.

    In an explorable, `drag` names the slider that moves when a vertical rule is dragged.
    """
    if (x is None) == (y is None):
        raise ValueError("Un repère se place soit en x, soit en y.")
    layer = _layer((), (), colour, label)
    layer["y" if x is None else "x"] = _listed([at for at in (x, y) if at is not None])
    return {"type": "rule", **layer, "text": spaced(text), "dashed": dashed, "drag": drag}


def grid(
    x: tuple[float, float],
    y: tuple[float, float],
    levels: ArrayLike,
    *,
    shades: Sequence[tuple[Colour, float]],
) -> Mark:
    """A rectangle of cells, first row at the bottom; level i takes shades[i], (colour, opacity)."""
    cells = np.asarray(levels).astype(np.int64)
    if cells.ndim != 2 or cells.min() < 0 or cells.max() >= min(len(shades), 10):
        raise ValueError(
            "Il faut un tableau de niveaux, de 0 à 9 au plus, et une teinte pour chacun."
        )
    return {
        "type": "grid",
        **_layer(x, y, "ink", ""),
        "rows": [(row + ord("0")).astype(np.uint8).tobytes().decode() for row in cells],
        "shades": [(COLOURS[colour], opacity) for colour, opacity in shades],
    }


def _layer(
    x: ArrayLike, y: ArrayLike, colour: Colour, label: str, tips: Sequence[str] = ()
) -> Layer:
    if colour not in COLOURS:
        raise ValueError(f"Couleur inconnue : {colour}. Au choix : {', '.join(COLOURS)}.")
    across, up = _listed(x), _listed(y)
    if len(across) != len(up):
        raise ValueError("Il faut autant d'abscisses que d'ordonnées.")
    told = _one_each("tips", tips, across)
    return Layer(label=spaced(label), colour=COLOURS[colour], x=across, y=up, tips=told)


def _listed(values: ArrayLike) -> Values:
    array = np.asarray(values, dtype=np.float64).ravel()
    listed: Values = np.where(np.isfinite(array), array, np.array(None)).tolist()
    return listed


def _one_each(name: str, texts: Sequence[str], places: Values) -> list[str]:
    if len(texts) not in (0, len(places)):
        raise ValueError(f"{name} : il faut un texte par point.")
    return [spaced(str(text)) for text in texts]
