"""What a Matplotlib figure holds, which the gate compares: pixels differ from machine to machine."""

import itertools
from typing import Any

import numpy as np
from matplotlib.collections import Collection, PathCollection, QuadMesh
from matplotlib.colors import to_hex
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle
from matplotlib.text import Text

Held = dict[str, Any]

_MOST_VALUES = 400  # beyond which neighbours are summed, to keep a record readable
_STYLE = (
    *("visible", "alpha", "zorder", "color", "facecolor", "edgecolor", "linewidth", "linestyle"),
    *(
        "drawstyle",
        "hatch",
        "marker",
        "markersize",
        "markerfacecolor",
        "sizes",
        "fontsize",
        "rotation",
    ),
)


def of_figure(figure: Any) -> Held:
    return {
        "title": figure.get_suptitle(),
        "size": _values(figure.get_size_inches()),
        "texts": [text.get_text() for text in figure.texts],
        "legend": [text.get_text() for each in figure.legends for text in each.get_texts()],
        "axes": [_axes(axes) for axes in figure.axes if axes.get_visible()],
    }


def count_points(artist: object) -> int:
    if isinstance(artist, QuadMesh):
        return np.asarray(artist.get_coordinates()).size
    if isinstance(artist, Collection):
        return max(len(np.asarray(artist.get_offsets())), len(artist.get_paths()))
    marked = isinstance(artist, Line2D) and artist.get_marker() not in ("None", "")
    return len(np.asarray(artist.get_xydata())) if marked else 0  # type: ignore[attr-defined]


def _axes(axes: Any) -> Held:
    legend, grid = axes.get_legend(), axes.get_subplotspec()
    drawn = map(_artist, [*axes.images, *axes.collections, *axes.patches, *axes.lines, *axes.texts])
    return {
        "title": " ".join(filter(None, map(axes.get_title, ("left", "center", "right")))),
        "place": [int(n) for n in grid.get_geometry()] if grid else [],
        "framed": axes.axison,
        "x": _axis(axes.xaxis, axes.get_xlim()),
        "y": _axis(axes.yaxis, axes.get_ylim()),
        "legend": [text.get_text() for text in legend.get_texts()] if legend else [],
        "drawn": [_joined(list(run)) for _, run in itertools.groupby(drawn, _style_of_bar)],
        "insets": [_axes(inset) for inset in axes.child_axes],
    }


def _axis(axis: Any, limits: tuple[float, float]) -> Held:
    ticks = axis.get_ticklabels()
    return {
        "label": axis.get_label_text(),
        "scale": axis.get_scale(),
        "limits": _values(limits),
        "ticks": " ; ".join(tick.get_text() for tick in ticks),
        "at": _values(axis.get_majorticklocs()) if ticks else [],
    }


def _artist(artist: Any) -> Held:
    label = str(artist.get_label())
    held: Held = {"type": type(artist).__name__, "label": "" if label.startswith("_") else label}
    mapped = getattr(artist, "get_array", lambda: None)() is not None
    for name in _STYLE:
        # A colour map's colours follow from its values, but for rounding.
        if hasattr(artist, f"get_{name}") and not (mapped and "color" in name):
            held[name] = _style(name, getattr(artist, f"get_{name}")())
    if mapped:
        held |= {"values": _values(artist.get_array()), "map": artist.get_cmap().name}
        held |= {"range": _values(artist.get_clim()), "norm": type(artist.norm).__name__}
    if isinstance(artist, Text):
        held["text"] = artist.get_text()
    if isinstance(artist, PathCollection):
        held["shape"] = _values(np.vstack([path.vertices for path in artist.get_paths()]))[:8]
    x, y = np.ma.filled(_points(artist), np.nan).reshape(-1, 2).T
    return held | {"x": _values(x), "y": _values(y)}


def _points(artist: Any) -> Any:
    match artist:
        case Line2D():
            return artist.get_xydata()
        case Rectangle():
            return artist.get_bbox().get_points()
        case Patch():
            return artist.get_patch_transform().transform(artist.get_path().vertices)
        case PathCollection():
            return artist.get_offsets()
        case QuadMesh():
            return artist.get_coordinates()
        case Collection():
            return np.vstack(
                [artist.get_offsets(), *(path.vertices for path in artist.get_paths())]
            )
        case AxesImage():
            return np.reshape(artist.get_extent(), (2, 2)).T.astype(float)
    return np.array([artist.get_unitless_position(), getattr(artist, "xy", (np.nan,) * 2)], object)


def _style(name: str, value: Any) -> Any:
    if "color" in name and not (isinstance(value, str) and value in ("auto", "none")):
        colours = value if isinstance(value, np.ndarray) and value.ndim == 2 else [value]
        runs = itertools.groupby(to_hex(colour, keep_alpha=True) for colour in colours)
        return " ".join(colour + f"×{n}" * (n > 1) for colour, run in runs for n in [len([*run])])
    if value is None or isinstance(value, bool | str):
        return value
    return str(value) if name in ("linestyle", "marker") else _values(value)


def _values(values: Any) -> list[float | None]:
    try:
        flat: Any = np.ma.filled(np.ma.asarray(values, dtype=float), np.nan).ravel()
    except (TypeError, ValueError):  # dates or names, which the ticks give
        return []
    if len(flat) > _MOST_VALUES:
        # Weights that differ, so that an exchange of two values shows too.
        weighted = np.nan_to_num(flat, posinf=0, neginf=0) * (1 + np.arange(len(flat)) * 0.618 % 1)
        flat = np.array([len(flat), *map(np.sum, np.array_split(weighted, _MOST_VALUES // 4 - 1))])
    return [float(value) if np.isfinite(value) else None for value in flat]


def _style_of_bar(held: Held) -> object:
    """Equal for neighbouring bars that look alike, and for nothing else."""
    return held | {"x": 0, "y": 0, "label": 0} if held["type"] == "Rectangle" else object()


def _joined(run: list[Held]) -> Held:
    return run[0] | {name: [value for held in run for value in held[name]] for name in "xy"}
