"""What executing a page consists of. Words and line numbers are left out: they change no result."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, NotRequired, TypedDict

from lessonkit.errors import at
from lessonkit.kernel.figures import UNTITLED
from lessonkit.kernel.outputs import bundle_in, problem_in
from lessonkit.source import prose
from lessonkit.source.page import Cell, Page
from lessonschema import FIGURE
from lessonschema.output import Output, Problem


class Step(NamedTuple):
    kind: Literal["code", "value"]
    source: str
    name: str = ""
    tags: tuple[str, ...] = ()


class Result(TypedDict):
    outputs: list[Output]
    written: NotRequired[str]  # for a value


class Placed(NamedTuple):
    step: Step
    cell: Cell
    line: int


def steps_of(page: Page) -> list[Placed]:
    names, placed = page.cell_names(), []
    for cell in page.cells:
        if cell.kind == "code":
            step = Step("code", cell.source, names[cell], tuple(sorted(cell.tags)))
            placed.append(Placed(step, cell, cell.line))
        else:
            for offset, value in prose.values_in(cell.source):
                placed.append(Placed(Step("value", value), cell, cell.line_at(offset)))
    return placed


def fault_in(step: Step, outputs: list[Output]) -> Problem | None:
    """The first problem that the author did not announce, or the absence of one that they did."""
    problems = [problem for output in outputs if (problem := problem_in(output))]
    expected = {
        kind for tag, kind in (("warns", "warning"), ("raises", "error")) if tag in step.tags
    }
    unexpected = [problem for problem in problems if problem["kind"] not in expected]
    if unexpected:
        return min(unexpected, key=lambda problem: problem["kind"] != "error")
    for kind in expected - {problem["kind"] for problem in problems}:
        cause = f"the cell's tag announces a{'n' * (kind == 'error')} {kind}, but there was none"
        return Problem(kind="error", name="", message=cause)
    figures = [figure for output in outputs if (figure := bundle_in(output).get(FIGURE))]
    if any(figure["alt"] == UNTITLED for figure in figures):
        cause = "a figure needs a title or labelled axes, which make its text alternative"
        return Problem(kind="error", name="", message=cause)
    return None


def describe_fault(page: Page, placed: Placed, fault: Problem) -> str:
    starts = {name: cell.line for cell, name in page.cell_names().items()}
    lines = [starts[place["cell"]] + place["line"] - 1 for place in fault.get("trace", [])]
    cause = ": ".join(filter(None, [fault["name"], fault["message"]]))
    if fault["kind"] == "limit":
        cause = f"{placed.step.name} shows more than a cell may: 20,000 characters or 4 MB"
    elif fault["kind"] == "warning":
        cause += ' (if this warning is the point, tag the cell "warns")'
    elif fault["name"] == "AssertionError":
        cause += f" on `{fault['trace'][-1]['code']}`: what the text claims no longer holds"
    if placed.step.kind == "value":
        return at(page.path, placed.line, f"{{{{ {placed.step.source} }}}}: {cause}")
    return at(page.path, lines[-1] if lines else placed.line, cause)


@dataclass(frozen=True)
class Run:
    """A page, and what each of its steps gave."""

    page: Page
    entry: Path  # the results wait there, so that memory does not grow with the number of pages

    @property
    def stamp(self) -> tuple[Path, int]:
        return self.entry, self.entry.stat().st_mtime_ns

    @cached_property
    def results(self) -> list[Result]:
        results: list[Result] = json.loads(self.entry.read_bytes())
        return results

    def steps(self) -> list[tuple[Placed, Result]]:
        return list(zip(steps_of(self.page), self.results, strict=True))

    def cells(self) -> list[tuple[Cell, str, list[Output]]]:
        """Each cell, with its source (values filled in) and its outputs."""
        by_cell: dict[Cell, list[Result]] = {cell: [] for cell in self.page.cells}
        for placed, result in self.steps():
            by_cell[placed.cell].append(result)
        return [
            (cell, cell.source, results[0]["outputs"])
            if cell.kind == "code"
            else (cell, prose.fill(cell.source, [result["written"] for result in results]), [])
            for cell, results in by_cell.items()
        ]
