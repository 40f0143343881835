"""Run what readers can run in the real Pyodide, on the files that the site serves."""

import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from lessonkit.drift.compare import compare
from lessonkit.drift.shown import Entry, describe
from lessonkit.drift.trees import Tree, lines_in
from lessonkit.errors import at
from lessonkit.kernel.outputs import exercise_in, problem_in
from lessonkit.project import Project
from lessonkit.run.attempts import attempts, misjudged
from lessonkit.run.steps import Run
from lessonkit.runtime import replay
from lessonkit.runtime.archives import DATA
from lessonkit.runtime.served import Runtime
from lessonkit.source.page import Cell
from lessonschema.output import Output

log = logging.getLogger("mkdocs.lessonkit")

Place = tuple[str, int]  # a page's path, and a cell's line


@dataclass
class Replayed:
    ran: set[Place] = field(default_factory=set)
    problems: list[str] = field(default_factory=list)
    skipped: dict[Place, list[str]] = field(default_factory=dict)  # the wheels that each lacks
    late: list[str] = field(default_factory=list)  # the cells that wait for a rest archive


class _Trial(NamedTuple):
    place: Place
    step: replay.Step
    fault_in: Callable[[Any], str | None]  # given Pyodide's answer


def replay_pages(project: Project, runtime: Runtime, runs: Iterable[Run]) -> Replayed:
    jobs, found = [job for run in runs for job in _jobs(run)], Replayed()
    if not jobs:
        return found
    log.info("Running readers' cells in Pyodide")
    outcomes = replay.replay(project, runtime, [[trial.step for trial in job] for job in jobs])
    for job, results in zip(jobs, outcomes, strict=True):
        for (place, _, fault_in), outcome in zip(job, results, strict=True):
            if outcome["missing"]:
                found.skipped[place] = outcome["missing"]
                continue
            found.ran.add(place)
            late = [each for each in outcome["late"] if not each.startswith(f"{DATA}.")]
            found.late += [at(*place, f"readers wait here for {each}") for each in late]
            if fault := fault_in(outcome["answer"]):
                found.problems.append(at(*place, f"in the browser, {fault}"))
    return found


def _jobs(run: Run) -> Iterator[list[_Trial]]:
    """Each keeps of the page only what the browser has to reproduce."""
    names, trials = run.page.cell_names(), dict[Cell, list[_Trial]]()
    for cell, source, outputs in run.cells():
        place, exercise = (run.page.path, cell.line), exercise_in(outputs)
        if cell.runnable:
            differs = partial(_differs, names[cell], describe(outputs))
            trials[cell] = [_Trial(place, replay.running(names[cell], source), differs)]
        elif exercise and exercise["kind"] == "task" and exercise["variables"]:
            refused = partial(misjudged, "the answer", expected=True)
            [*trials.values()][-1].append(
                _Trial(place, replay.verifying(exercise["variables"]), refused)
            )
        elif exercise and exercise["kind"] == "code":
            for label, attempt, expected in attempts(exercise):
                step = replay.grading(attempt, exercise["check"])
                yield [_Trial(place, step, partial(misjudged, label, expected=expected))]
    yield from (
        [each for cell in cells for each in trials[cell]] for cells in _sequences(list(trials))
    )


def _differs(name: str, native: Tree, outputs: list[Output]) -> str | None:
    errors = [each for each in map(problem_in, outputs) if each and each["kind"] == "error"]
    if errors and "kind: error" not in "".join(lines_in(native)):
        return f"{name} stops on {errors[0]['name']}: {errors[0]['message']}"
    drifts = compare([Entry("cell", name, native)], [Entry("cell", name, describe(outputs))])
    return next((drift.message for drift in drifts), None)


def _sequences(cells: list[Cell]) -> Iterator[list[Cell]]:
    """As in the page: a standalone cell runs alone, any other after all the cells above it."""
    yield from ([cell] for cell in cells if "standalone" in cell.tags)
    while cells and "standalone" in cells[-1].tags:
        cells.pop()
    if cells:
        yield cells
