"""From a value to what a cell shows of it, and back to what an output holds."""

from typing import cast

from lessonkit.kernel import figures
from lessonschema import CHART, EXERCISE, EXPLORABLE, FIGURE, PROBLEM
from lessonschema.exercise import Exercise
from lessonschema.output import Bundle, Displayed, Output, Problem

# What a page can show, best first. An object that is not asked for these serves a notebook.
PAGE_TYPES = (EXPLORABLE, EXERCISE, CHART, PROBLEM, "text/html", "text/plain")


def bundle_of(value: object) -> Bundle:
    """Ask an object for its representations, by Jupyter's display protocol."""
    if isinstance(value, type):
        return {"text/plain": repr(value)}
    if hasattr(value, "_repr_mimebundle_"):
        offered = value._repr_mimebundle_(include=PAGE_TYPES, exclude=None)
        offered = offered[0] if isinstance(offered, tuple) else offered
        if kept := {mime: data for mime, data in (offered or {}).items() if mime in PAGE_TYPES}:
            return cast(Bundle, kept)
    if figures.is_figure(value):
        return {FIGURE: figures.describe(value)}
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


def displayed(bundle: Bundle) -> Displayed:
    return {"output_type": "display_data", "data": bundle}


def bundle_in(output: Output) -> Bundle:
    return output["data"] if output["output_type"] == "display_data" else {}


def exercise_in(outputs: list[Output]) -> Exercise | None:
    return next(filter(None, (bundle_in(output).get(EXERCISE) for output in outputs)), None)


def problem_in(output: Output) -> Problem | None:
    """The error, warning or limit that an output reports, if any."""
    return bundle_in(output).get(PROBLEM)
