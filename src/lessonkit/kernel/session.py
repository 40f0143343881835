"""Run cells one after another in one namespace, and collect what they show."""

import ast
import linecache
import sys
import warnings
from collections.abc import Callable, Sequence
from contextlib import nullcontext, redirect_stderr, redirect_stdout
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, Literal, TextIO, cast

from lessonkit.kernel import figures, magics
from lessonkit.kernel.errors import KeyboardInputError
from lessonkit.kernel.explain import Rule, explain
from lessonkit.kernel.folder import written
from lessonkit.kernel.outputs import bundle_of
from lessonkit.kernel.transcript import Transcript
from lessonschema import FILE, PROBLEM
from lessonschema.output import Bundle, Output, Place, Problem

Parser = Callable[[str, str], ast.Module]

_MOST_FILES = 20  # offered after one cell


def _no_input(*_: object) -> str:
    raise KeyboardInputError("input() n'est pas disponible ici.")


def _help(*topics: object) -> None:
    if not topics:
        print(
            "Mettez entre les parenthèses ce que vous voulez comprendre : help(round), par exemple."
        )
    for topic in topics:
        help(topic)


def _is_silenced(statement: ast.stmt, source: str) -> bool:
    """Whether a semicolon follows it. One in a comment does not count."""
    line = source.encode().splitlines()[(statement.end_lineno or 1) - 1]
    return line[statement.end_col_offset :].lstrip().startswith(b";")


class Session:
    """One namespace. `emit` hears each output as it comes; files written in `folder` are outputs."""

    def __init__(
        self,
        rules: Sequence[Rule] = (),
        emit: Callable[[Output], None] | None = None,
        folder: Path | None = None,
    ) -> None:
        self._rules, self._emit, self._folder = rules, emit, folder
        self._module = ModuleType("__main__")
        self.namespace: dict[str, Any] = vars(self._module)
        self.namespace.update(display=self._display, input=_no_input, help=_help)
        self.namespace[magics.NAME] = magics
        self._sources: dict[str, list[str]] = {}
        self._transcript = Transcript(None)
        self._warned: set[tuple[type, str]] = set()

    def run(self, source: str, name: str, parse: Parser = ast.parse) -> list[Output]:
        """Run one cell. `name`, such as "cellule 3", is how errors refer to it."""
        outputs = self.capture(lambda: self._execute(source, name, parse))
        for file in written(self._folder)[:_MOST_FILES] if self._folder else ():
            self._transcript.insist({FILE: {"name": file}})
        return outputs

    def capture(self, action: Callable[[], object]) -> list[Output]:
        """Call `action` as if it were a cell: what it prints, warns of or raises is output."""
        self._transcript, self._warned = Transcript(self._emit), set()
        printer = cast(TextIO, self._transcript)
        # Pickling and dataclasses look for the cell's classes in __main__.
        main, sys.modules["__main__"] = sys.modules["__main__"], self._module
        with redirect_stdout(printer), redirect_stderr(printer), warnings.catch_warnings():
            warnings.filterwarnings("always", category=UserWarning, append=True)
            warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
            warnings.showwarning = self._warn
            try:
                figures.send_to(self._display)
                try:
                    action()
                finally:
                    figures.show_open()
            except BaseException as error:
                self._fail(error)
            finally:
                sys.modules["__main__"] = main
        return self._transcript.outputs

    def _execute(self, source: str, name: str, parse: Parser) -> None:
        # No angle brackets: linecache would refuse the name, and inspect would find no source.
        self._sources[name] = lines = source.splitlines(keepends=True)
        linecache.cache[name] = (len(source), None, lines, name)
        python, value = magics.as_python(source), None
        tree = parse(python, name)
        last = tree.body[-1] if tree.body else None
        shown = last if isinstance(last, ast.Expr) and not _is_silenced(last, python) else None
        tree.body[:] = [statement for statement in tree.body if statement is not shown]
        with magics.timer() if magics.is_timed(source) else nullcontext():
            exec(compile(tree, name, "exec"), self.namespace)
            if shown:
                value = eval(compile(ast.Expression(shown.value), name, "eval"), self.namespace)
        if value is not None:
            self._display(value)

    def _display(self, *values: object) -> None:
        for value in values:
            if not self._transcript.full:
                self._transcript.show(bundle_of(value))

    def _warn(self, message: Warning | str, category: type[Warning], *_: Any, **__: Any) -> None:
        if (category, str(message)) in self._warned:
            return
        self._warned.add((category, str(message)))
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename not in self._sources:
            frame = frame.f_back
        places = [(frame.f_code.co_filename, frame.f_lineno)] if frame else []
        self._transcript.show(self._problem("warning", category, str(message), places))

    def _fail(self, error: BaseException) -> None:
        import traceback

        places = [
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        message = str(error)
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 1))
            message = error.msg
        self._transcript.insist(self._problem("error", type(error), message, places))

    def _problem(
        self,
        kind: Literal["error", "warning"],
        category: type,
        message: str,
        places: list[tuple[str, int]],
    ) -> Bundle:
        # Only the reader's own lines, outermost first: the libraries' frames teach nothing.
        trace = [
            Place(cell=cell, line=line, code=_visible("".join(lines[line - 1 : line])))
            for cell, line in dict.fromkeys(places)
            if (lines := self._sources.get(cell))
        ]
        problem = Problem(kind=kind, name=category.__name__, message=message.strip()[:2000])
        code = trace[-1]["code"] if trace else ""
        explanation, lesson = explain(category, f"{problem['message']}\n{code}", self._rules)
        return {PROBLEM: {**problem, "trace": trace, "explanation": explanation, "lesson": lesson}}


def _visible(line: str) -> str:
    return "".join(c if c.isprintable() or c == "\t" else "⍽" for c in line.strip(" \t\r\n"))
