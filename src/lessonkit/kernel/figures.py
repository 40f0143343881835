"""Matplotlib's figures as outputs. Nothing here imports it before a cell has."""

import io
import os
import re
import sys
from collections.abc import Callable
from typing import Any

from lessonschema.output import Figure

UNTITLED = "Figure sans titre"
_BACKEND = "module://lessonkit.kernel.backend"
_FOR_A_PHONE = (4.6, 3.3)  # inches: at Matplotlib's own size, text shrinks to 7 px there
_MANY_POINTS = 1500  # beyond which an artist weighs less as pixels

_display: Callable[[Any], None] = print


def send_to(display: Callable[[Any], None]) -> None:
    global _display
    _display = display
    if matplotlib := sys.modules.get("matplotlib"):
        matplotlib.use(_BACKEND)
    else:
        os.environ["MPLBACKEND"] = _BACKEND


def show_open() -> None:
    """Show and close what pyplot has drawn, as a notebook does."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        try:
            for figure in [pyplot.figure(number) for number in pyplot.get_fignums()]:
                if figure.axes or figure.texts:
                    _display(figure)
        finally:
            pyplot.close("all")


def is_figure(value: object) -> bool:
    module = sys.modules.get("matplotlib.figure")
    return module is not None and isinstance(value, module.Figure)


def describe(figure: Any) -> Figure:
    import matplotlib

    from lessonkit.kernel import artists

    size, image = tuple(figure.get_size_inches()), io.StringIO()
    if size == tuple(matplotlib.rcParamsDefault["figure.figsize"]) and len(figure.axes) == 1:
        figure.set_size_inches(_FOR_A_PHONE)
    for artist in figure.findobj(lambda each: artists.count_points(each) > _MANY_POINTS):
        artist.set_rasterized(True)
    try:
        with matplotlib.rc_context({"svg.hashsalt": "", "svg.fonttype": "path"}):
            unsigned = dict.fromkeys(["Creator", "Date", "Format", "Type"])
            figure.savefig(image, format="svg", dpi=240, bbox_inches="tight", metadata=unsigned)
        held = artists.of_figure(figure)
    finally:
        figure.set_size_inches(size)
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close(figure)
    svg = re.sub(r"(?s)<!--.*?-->|\s+", " ", image.getvalue()[image.getvalue().index("<svg") :])
    width, height = (round(float(pt) * 4 / 3) for pt in re.findall(r'"([\d.]+)pt"', svg)[:2])
    alt = figure.get_label() or _alternative(held)
    return {"alt": alt, "image": svg, "width": width, "height": height, "artists": held}


def _alternative(held: dict[str, Any]) -> str:
    """From the figure's own words. `figure.set_label` gives a better one."""
    told = [held["title"]]
    for axes in held["axes"]:
        told += [
            axes["title"],
            axes["x"]["label"] and f"En abscisse : {axes['x']['label']}",
            axes["y"]["label"] and f"En ordonnée : {axes['y']['label']}",
            axes["legend"] and f"Légende : {', '.join(axes['legend'])}",
        ]
    return " ".join(f"{words.rstrip('.')}." for words in told if words) or UNTITLED
