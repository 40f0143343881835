"""An executed lesson as a notebook: worked, or blank for a lab."""

import itertools
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from lessonkit.kernel.magics import as_python
from lessonkit.kernel.outputs import exercise_in
from lessonkit.notebooks.hidden import needed_statements
from lessonkit.notebooks.markdown import portable
from lessonkit.render.exercise import split_aids
from lessonkit.run.steps import Run
from lessonkit.source.labs import starter_of
from lessonkit.source.page import Cell, Page
from lessonschema.exercise import Exercise
from lessonschema.output import Output

NotebookCell = dict[str, Any]

SLOT = "lessonkit"  # in a cell's metadata: which of the reader's work the page puts there

_DISPLAY = """try:
    from IPython.display import display
except ImportError:
    display = print"""


@dataclass(frozen=True)
class Links:
    """Where a notebook finds what it does not hold."""

    wheel: str
    package: str  # the one that holds the data
    address_of: Callable[[str], str]  # of a page, from a link in the lesson


def is_lab(page: Page) -> bool:
    return any("answer" in cell.tags for cell in page.cells)


def cells_of(
    run: Run,
    links: Links,
    *,
    blank: bool = False,
    show: Callable[[Cell], list[Output]] | None = None,
) -> list[NotebookCell]:
    """`show` gives each cell's outputs, for a notebook that is read and not run."""
    cells, names = run.cells(), run.page.cell_names()
    hidden = [
        (cell, outputs) for cell, _, outputs in cells if cell.kind == "code" and not cell.runnable
    ]
    figures = {
        cell for cell, outputs in hidden if "hide-code" in cell.tags and not exercise_in(outputs)
    }
    support = needed_statements([(cell.source, cell in figures) for cell, _ in hidden])
    kept = dict(zip((cell for cell, _ in hidden), support, strict=True))
    found, statement = [] if show else [_installation(links)], ""
    for cell, source, outputs in cells:
        if "exercise" in cell.tags:
            statement = source
        elif cell.kind == "prose":
            if not (blank and "answer" in cell.tags):
                found.append(_markdown(source, links))
        elif cell.runnable:
            source = starter_of(cell) if blank and "answer" in cell.tags else source
            found.append(_code(source, show(cell) if show else [], raises="raises" in cell.tags))
            found[-1]["metadata"][SLOT] = {"cell": names[cell]}
        elif show and cell in figures:
            found.append(_code("", show(cell)))
        elif kept[cell] and not blank and not show:
            title = "Figure du cours" if cell in figures else "Calculs pour les figures suivantes"
            folded = {"jupyter": {"source_hidden": True}, "cellView": "form"}
            found.append(_code(f"# @title {title}\n{kept[cell]}", []) | {"metadata": folded})
        if exercise := exercise_in(outputs):
            found += _exercise(exercise, statement, links, blank)
    return found


def as_notebook(cells: list[NotebookCell]) -> str:
    ranks = itertools.count(1)
    notebook = {
        "cells": [
            {
                **cell,
                "id": f"cellule-{index}",
                **({"execution_count": next(ranks)} if cell.get("outputs") else {}),
            }
            for index, cell in enumerate(cells)
        ],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"


def as_script(cells: list[NotebookCell]) -> str:
    """The py:percent form. Under plain Python, `display` must be defined and `%pip` is a comment."""
    blocks = []
    for cell in cells:
        if cell["cell_type"] == "markdown":
            lines = [f"# {line}".rstrip() for line in cell["source"].splitlines()]
            blocks.append("\n".join(["# %% [markdown]", *lines]))
        elif "%pip" in cell["source"] and not blocks:
            commented = cell["source"].replace("%pip", "# %pip")
            blocks.append(f"# %%\n{commented}\n{_DISPLAY}")
        elif "raises-exception" in cell["metadata"].get("tags", []):
            body = "\n".join(f"    {line}".rstrip() for line in cell["source"].splitlines())
            blocks.append(f"# %%\ntry:\n{body}\nexcept Exception as erreur:\n    print(erreur)")
        else:
            # Plain Python skips what only Jupyter understands.
            python = as_python(cell["source"], lambda magic: f"pass  # {magic[0].strip()}")
            blocks.append(f"# %%\n{python}")
    return "\n\n".join(blocks) + "\n"


def _installation(links: Links) -> NotebookCell:
    # The wheel keeps its name so that old notebooks find it; hence the forced second line.
    return _code(
        "# Installe la bibliothèque et les données du cours, depuis le site du cours.\n"
        f"%pip install --quiet {links.wheel}\n"
        f"%pip install --quiet --no-deps --force-reinstall {links.wheel}\n"
        f"from {links.package} import datasets\n\ndatasets.copy_here()",
        [],
    )


def _exercise(exercise: Exercise, prose: str, links: Links, blank: bool) -> Iterator[NotebookCell]:
    slot = {"metadata": {SLOT: {"exercise": exercise["name"]}}}
    if exercise["kind"] == "task":
        if blank:
            yield _markdown(exercise["words"] and f"**{exercise['words']}**", links) | slot
        return
    statement, aids = split_aids(prose)
    question, fold, answer = exercise["markdown"].partition("<details>")
    asked = _markdown(f"**Exercice.** {statement}\n\n{question}", links)
    yield asked if exercise["kind"] == "code" else asked | slot
    if exercise["kind"] == "code":
        yield _code(exercise["starter"], []) | slot
    after = aids[:-1] if blank else [*aids, fold + answer]
    if after:
        yield _markdown("\n\n".join(after), links)


def _markdown(source: str, links: Links) -> NotebookCell:
    return {"cell_type": "markdown", "metadata": {}, "source": portable(source, links.address_of)}


def _code(source: str, outputs: list[Output], *, raises: bool = False) -> NotebookCell:
    # With this tag, « Run All » goes on past an error that the lesson shows on purpose.
    metadata = {"tags": ["raises-exception"]} if raises else {}
    cell = {"cell_type": "code", "metadata": metadata, "execution_count": None}
    return {**cell, "source": source, "outputs": [{**each, "metadata": {}} for each in outputs]}
