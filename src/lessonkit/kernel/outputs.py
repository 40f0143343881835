"""From a value to what a cell shows of it, and back to what an output holds."""

import sys
from typing import Any, cast

from lessonschema import CHART, EXERCISE, EXPLORABLE, PROBLEM
from lessonschema.exercise import Exercise
from lessonschema.output import Bundle, Displayed, Output, Problem

# What a page can show, best first. An object that is not asked for these serves a notebook.
PAGE_TYPES = (EXPLORABLE, EXERCISE, CHART, PROBLEM, "text/html", "image/png", "text/plain")


def bundle_of(value: object) -> Bundle:
    """Ask an object for its representations, by Jupyter's display protocol."""
    if isinstance(value, type):
        return {"text/plain": repr(value)}
    if hasattr(value, "_repr_mimebundle_"):
        offered = value._repr_mimebundle_(include=PAGE_TYPES, exclude=None)
        offered = offered[0] if isinstance(offered, tuple) else offered
        if kept := {mime: data for mime, data in (offered or {}).items() if mime in PAGE_TYPES}:
            return cast(Bundle, kept)
    if type(value).__module__ == "matplotlib.figure":
        return _picture(value)
    # scikit-learn's HTML is a styled widget with a script; its text says the same.
    if hasattr(value, "_repr_html_") and not hasattr(value, "get_params"):
        html = value._repr_html_()
        if html is not None:
            return {"text/html": html}
    return {"text/plain": _text(value)}


def _text(value: object) -> str:
    if type(value) not in (list, tuple, dict, set):
        return repr(value)
    from pprint import pformat

    return pformat(value, sort_dicts=False, compact=True)


def open_figures() -> list[Bundle]:
    """Show and close what pyplot has drawn, as a notebook does at the end of a cell."""
    pyplot = sys.modules.get("matplotlib.pyplot")
    if pyplot is None:
        return []
    return [_picture(pyplot.figure(number)) for number in pyplot.get_fignums()]


def _picture(figure: Any) -> Bundle:
    import base64
    import io

    image = io.BytesIO()
    try:
        figure.savefig(image, format="png", dpi=144, bbox_inches="tight")
    finally:
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close(figure)
    return {"image/png": base64.b64encode(image.getvalue()).decode()}


def displayed(bundle: Bundle) -> Displayed:
    return {"output_type": "display_data", "data": bundle}


def bundle_in(output: Output) -> Bundle:
    return output["data"] if output["output_type"] == "display_data" else {}


def exercise_in(outputs: list[Output]) -> Exercise | None:
    return next(filter(None, (bundle_in(output).get(EXERCISE) for output in outputs)), None)


def problem_in(output: Output) -> Problem | None:
    """The error, warning or limit that an output reports, if any."""
    return bundle_in(output).get(PROBLEM)
