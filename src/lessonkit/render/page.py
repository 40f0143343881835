"""An executed page as Markdown, with the files that it refers to."""

import re
from dataclasses import dataclass, field

from lessonkit.errors import CourseError, at
from lessonkit.kernel.outputs import bundle_in, displayed, exercise_in, problem_in
from lessonkit.render.answers import try_answers
from lessonkit.render.exercise import render_exercise
from lessonkit.render.explorable import render_explorable
from lessonkit.render.glossary import Linker, Term
from lessonkit.render.leftovers import leftovers
from lessonkit.render.markup import fenced
from lessonkit.render.maths import Typesetter
from lessonkit.render.task import LabStep, render_step
from lessonkit.render.tools import Tools
from lessonkit.run.steps import Run
from lessonkit.source.labs import unasked_names
from lessonkit.source.page import Cell
from lessonkit.source.parse import LESSONS_FOLDER
from lessonkit.source.prose import tidied
from lessonschema import EXPLORABLE, PROBLEM
from lessonschema.exercise import Exercise, Task
from lessonschema.output import Output

_PLACE = re.compile(r'<div data-outputs="(\d+)"></div>')
_BASE = "\ue000"  # stands for the way to the site's root, which differs between pages


@dataclass
class Rendered:
    """Outputs are finished HTML, kept apart: Markdown and search have nothing to do with them."""

    markdown: str = ""
    outputs: list[str] = field(default_factory=list)
    places: dict[Cell, int] = field(default_factory=dict)  # of each cell's outputs
    files: dict[str, bytes] = field(default_factory=dict)
    exercises: list[str] = field(default_factory=list)
    code: list[str] = field(default_factory=list)  # all that readers are given to run
    notebook: str = ""  # a lab's worked notebook, to publish as a page


def place_of(index: int) -> str:
    return f'<div data-outputs="{index}"></div>'


def with_outputs(html: str, rendered: Rendered, base: str) -> str:
    """`base` is the way from the published page to the site's root."""
    return _PLACE.sub(lambda place: rendered.outputs[int(place[1])].replace(_BASE, base), html)


class PageRenderer:
    def __init__(
        self,
        run: Run,
        tools: Tools,
        maths: Typesetter,
        terms: tuple[Term, ...],
        excluded: frozenset[str],
    ) -> None:
        self._run, self._tools, self._maths = run, tools, maths
        self._glossary = Linker(terms if run.page.is_lesson else ())
        self._excluded = excluded  # the URIs of the pages that are left out of the site
        self._names = run.page.cell_names()
        self._rendered = Rendered()
        self._statement: tuple[Cell, str] | None = None
        self._kinds: dict[str, str] = {}  # of the exercises, by name
        self._blocks: list[str | LabStep] = []

    def render(self) -> Rendered:
        for cell, source, outputs in self._run.cells():
            try:
                exercise = exercise_in(outputs)
                if "hide" in cell.tags:
                    continue
                if cell.kind == "prose":
                    self._add(cell, self._prose(cell, tidied(source)))
                elif exercise and exercise["kind"] == "task":
                    self._task(cell, exercise)
                else:
                    self._add(cell, self._code(cell, outputs))
            except CourseError as error:
                raise CourseError(at(self._run.page.path, cell.line, str(error))) from None
        if self._statement:
            cause = "this statement has no exercise after it"
            raise CourseError(at(self._run.page.path, self._statement[0].line, cause))
        steps = [each for each in self._blocks if isinstance(each, LabStep)]
        asked = {
            s.code: [v["name"] for v in s.task["variables"]] for s in steps if s.code and s.task
        }
        if asked and (faults := list(unasked_names(self._run.page, asked))):
            raise CourseError("\n".join(faults))
        blocks = (each if isinstance(each, str) else render_step(each) for each in self._blocks)
        self._rendered.markdown = "\n\n".join(filter(None, blocks)) + "\n"
        return self._rendered

    def _add(self, cell: Cell, markdown: str) -> None:
        """Neighbouring `answer` cells make one step, with one cell of code at most."""
        if "answer" not in cell.tags:
            return self._blocks.append(markdown)
        step = self._blocks[-1] if self._blocks else None
        if not isinstance(step, LabStep) or (cell.runnable and (step.code or step.task)):
            self._blocks.append(step := LabStep())
        if cell.runnable:
            step.code, step.code_name = cell, self._names[cell]
        step.answer.append(markdown)

    def _task(self, cell: Cell, task: Task) -> None:
        step = self._blocks[-1] if self._blocks else None
        if cell.runnable or not isinstance(step, LabStep) or step.task:
            raise CourseError(
                'a task is the output of a cell tagged "hide-code", after its cells tagged "answer"'
            )
        if task["variables"] and not step.code:
            raise CourseError("this task checks variables, but its answer has no code")
        self._claim(task)
        step.task = task

    def _claim(self, exercise: Exercise) -> None:
        if exercise["name"] in self._kinds:
            raise CourseError(f"two exercises are named `{exercise['name']}`")
        self._kinds[exercise["name"]] = exercise["kind"]
        # Nothing marks words, so they count for nothing in a reader's progress.
        if exercise["kind"] != "task" or exercise["variables"]:
            self._rendered.exercises.append(exercise["name"])

    def _prose(self, cell: Cell, markdown: str) -> str:
        if self._statement:
            raise CourseError("the statement above has no exercise after it")
        if "exercise" not in cell.tags:
            return self._glossary.link(markdown)
        self._statement = cell, markdown
        return ""

    def _code(self, cell: Cell, outputs: list[Output]) -> str:
        if exercise := exercise_in(outputs):
            return self._exercise(cell, exercise, alone=len(outputs) == 1)
        shown = "".join(self._output(cell, output, rank) for rank, output in enumerate(outputs))
        if shown:
            self._rendered.places[cell] = len(self._rendered.outputs)
        line = place_of(len(self._rendered.outputs))
        self._rendered.outputs.append(f'<div class="lk-outputs">{shown}</div>')
        if not cell.runnable:
            for cause in leftovers(shown).values():
                raise CourseError(cause)
            return line if shown else ""
        self._rendered.code.append(cell.source)
        if "answer" in cell.tags:
            return f"{fenced(cell.source)}\n\n{line}"
        flags = "".join(
            f' data-{tag}="true"' for tag in ("standalone", "raises") if tag in cell.tags
        )
        opening = f'<div class="lk-cell" data-name="{self._names[cell]}"{flags} markdown="1">'
        return "\n\n".join([opening, fenced(cell.source), line, "</div>"])

    def _output(self, cell: Cell, output: Output, rank: int) -> str:
        explorable = bundle_in(output).get(EXPLORABLE)
        problem = problem_in(output)
        if problem and f"{LESSONS_FOLDER}/{problem.get('lesson')}.md" in self._excluded:
            output = displayed({PROBLEM: {**problem, "lesson": ""}})
        if explorable is None:
            return str(self._tools.one("renderOutput", output, _BASE))
        if cell.runnable:
            raise CourseError('an explorable goes in a cell tagged "hide-code"')
        identifier = f"figure-{self._names[cell].split()[-1]}-{rank}"
        html, files = render_explorable(explorable, identifier, self._tools, self._maths)
        self._rendered.files |= files
        return html

    def _exercise(self, cell: Cell, exercise: Exercise, *, alone: bool) -> str:
        if not self._statement or cell.runnable or not alone:
            raise CourseError(
                'an exercise is the one output of a cell tagged "hide-code", '
                'after a Markdown cell tagged "exercise"'
            )
        assert exercise["kind"] != "task"
        self._claim(exercise)
        rank = sum(kind != "task" for kind in self._kinds.values())
        try_answers(exercise, self._tools)
        if exercise["kind"] == "code":
            self._rendered.code += [exercise["starter"], exercise["solution"]]
        statement, self._statement = self._statement[1], None
        return render_exercise(exercise, statement, rank)
