"""Paint a chart's description with Matplotlib, for notebooks."""

import base64
import io
from html import escape
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure

from lessonschema.chart import Chart, Mark

_MARKERS = {"circle": "o", "triangle": "^", "square": "s", "diamond": "D", "cross": "X"}
_HEIGHT = 2.9  # inches
_DPI = 120


def picture(chart: Chart) -> str:
    """The chart as an HTML figure. Its white ground keeps it legible in a dark notebook."""
    image = io.BytesIO()
    paint(chart).savefig(image, format="png", dpi=_DPI, bbox_inches="tight", facecolor="white")
    source = f"data:image/png;base64,{base64.b64encode(image.getvalue()).decode()}"
    return (
        f"<figure><figcaption><b>{escape(chart['caption'])}</b></figcaption>"
        f'<img src="{source}" alt="{escape(chart["alt"])}" style="max-width:100%"></figure>'
    )


def paint(chart: Chart) -> Figure:
    figure = Figure(figsize=(_HEIGHT * min(chart["ratio"], 2), _HEIGHT))
    axes = figure.add_subplot()
    for mark in chart["marks"]:
        _draw(axes, mark)
    for name, axis in (("x", chart["x"]), ("y", chart["y"])):
        axes.set(**{f"{name}scale": "log" if axis["log"] else "linear"})
        ticks, labels = [at for at, _ in axis["ticks"]], [text for _, text in axis["ticks"]]
        getattr(axes, f"set_{name}ticks")(ticks, [_literal(text) for text in labels])
        limits = (axis["min"], axis["max"])
        axes.set(**{f"{name}label": _literal(axis["label"]), f"{name}lim": limits})
    if chart["y"]["categorical"]:
        axes.invert_yaxis()
    axes.minorticks_off()
    axes.grid(alpha=0.25)
    axes.set_axisbelow(True)
    axes.spines[["top", "right"]].set_visible(False)
    if any(mark["label"] for mark in chart["marks"]):
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2, frameon=False)
    return figure


def _literal(text: str) -> str:
    return text.replace("$", r"\$")


def _draw(axes: Axes, mark: Mark) -> None:
    x, y = np.array(mark["x"], dtype=float), np.array(mark["y"], dtype=float)
    style: dict[str, Any] = {"color": mark["colour"][0], "alpha": mark.get("opacity")}
    style["label"] = _literal(mark["label"])
    dashes = "--" if mark.get("dashed") else "-"
    match mark["type"]:
        case "line":
            axes.plot(x, y, linestyle=dashes, linewidth=0.7 * mark["width"], **style)
        case "area":
            axes.fill(x, y, linewidth=0, **style)
        case "bars" if mark["horizontal"]:
            axes.barh(y, x, mark["width"], **style)
        case "bars":
            axes.bar(x, y, mark["width"], **style)
        case "rule" if len(x):
            axes.axvline(x[0], linestyle=dashes, **style)
            _write(axes, mark["text"], (x[0], 0.9), ("data", "axes fraction"))
        case "rule":
            axes.axhline(y[0], linestyle=dashes, **style)
            _write(axes, mark["text"], (0.02, y[0]), ("axes fraction", "data"))
        case "points":
            if mark["shape"] != "none":
                marker = _MARKERS.get(mark["shape"], "o")
                style["fillstyle"] = "none" if mark["shape"] == "ring" else "full"
                axes.plot(x, y, marker, markersize=1.3 * mark["size"], **style)
            for text, *at in zip(mark.get("texts", []), x, y, strict=False):
                _write(axes, text, (at[0], at[1]), "data")
        case "grid":
            shades = np.array([to_rgba(colour[0], opacity) for colour, opacity in mark["shades"]])
            levels = np.array([[int(level) for level in row] for row in mark["rows"]])
            extent = (x[0], x[1], y[0], y[1])
            axes.imshow(shades[levels], extent=extent, origin="lower", aspect="auto")


def _write(axes: Axes, text: str, at: tuple[float, float], coordinates: Any) -> None:
    axes.annotate(_literal(text), at, (4, 4), xycoords=coordinates, textcoords="offset points")
