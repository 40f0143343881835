"""What a lesson of the course computes and shows, read from its run and never from its record."""

import re
from functools import cache
from html import unescape

from lessonkit.drift.shown import describe, entries_of
from lessonkit.drift.trees import lines_in
from lessonkit.kernel.outputs import exercise_in
from lessonkit.project import Project
from lessonkit.run.pages import Failure, run_pages
from support.scratch import ROOT


def words_of(outputs):
    """The lines that a reader reads in these outputs. A table's row reads `a | b | c`."""
    lines = []
    for shown in (describe([output]) for output in outputs):
        [(kind, content)] = [("html", shown["html"])] if "html" in shown else shown.items()
        if kind == "html":
            text = content["text"] if isinstance(content, dict) else content
            content = unescape(re.sub("<[^>]+>", "", text))
        lines += [" ".join(line.split()) for line in lines_in(content) if line.strip()]
    return lines


class Computed:
    def __init__(self, run):
        self._values = [entry for entry in entries_of(run) if entry.kind == "value"]
        self._outputs = [outputs for cell, _, outputs in run.cells() if "hide" not in cell.tags]

    def value(self, expression):
        """How the prose writes `{{ expression }}`; its spaces are plain ones."""
        written = {entry.shows for entry in self._values if entry.label == expression}
        assert len(written) == 1, f"{{{{ {expression} }}}} is written as {written}"
        return written.pop()

    def output(self, containing):
        """The lines of the first cell that shows this text."""
        cells = map(words_of, self._outputs)
        found = next((lines for lines in cells if containing in "\n".join(lines)), None)
        assert found, f"no cell shows « {containing} »"
        return found

    def steps(self, exercise):
        """The steps of a numeric exercise, by label."""
        [found] = [e for e in map(exercise_in, self._outputs) if e and e["name"] == exercise]
        return {step["label"]: step for step in found["steps"]}

    def answers(self, exercise):
        steps = self.steps(exercise).items()
        return {label: " ".join(step["written"].split()) for label, step in steps}


@cache
def run_of(name):
    [run] = run_pages(Project(ROOT), [ROOT / "lessons" / f"{name}.py"])
    assert not isinstance(run, Failure), run.message
    return run


@cache
def computed(name):
    return Computed(run_of(name))
