"""Run cells one after another in one namespace, and collect what they show."""

import ast
import io
import json
import linecache
import os
import sys
import warnings
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from types import FrameType, ModuleType
from typing import Any, Literal

from lessonkit.kernel.explain import Rule, explain
from lessonkit.kernel.outputs import bundle_of, displayed, open_figures
from lessonschema import PROBLEM
from lessonschema.output import Displayed, Output, Place, Printed, Problem

MAX_PRINTED = 20_000  # characters, for one cell
MAX_DISPLAYED = 4_000_000  # characters of JSON
MAX_OUTPUTS = 100

Parser = Callable[[str, str], ast.Module]


class KeyboardInputError(RuntimeError):
    pass


def _no_input(prompt: object = "") -> str:
    raise KeyboardInputError("input() n'est pas disponible ici.")


def _is_silenced(statement: ast.stmt, source: str) -> bool:
    """Whether a semicolon follows it. One in a comment does not count."""
    line = source.encode().splitlines()[(statement.end_lineno or 1) - 1]
    return line[statement.end_col_offset :].lstrip().startswith(b";")


class _Printer(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write

    def write(self, text: str) -> int:
        self._write(text)
        return len(text)


class Session:
    """One namespace. `emit` hears each output as it comes, printed text piece by piece."""

    def __init__(
        self, rules: Sequence[Rule] = (), emit: Callable[[Output], None] | None = None
    ) -> None:
        self._rules, self._emit = rules, emit
        self._module = ModuleType("__main__")
        self.namespace: dict[str, Any] = vars(self._module)
        self.namespace.update(display=self._display, input=_no_input)
        self._sources: dict[str, list[str]] = {}
        self._outputs: list[Output] = []
        self._warned: set[tuple[type, str]] = set()
        self._printed = self._displayed = 0
        self._full = False
        os.environ["MPLBACKEND"] = "agg"

    def run(self, source: str, name: str, parse: Parser = ast.parse) -> list[Output]:
        """Run one cell. `name`, such as "cellule 3", is how errors refer to it."""
        return self.capture(lambda: self._execute(source, name, parse))

    def capture(self, action: Callable[[], object]) -> list[Output]:
        """Call `action` as if it were a cell: what it prints, warns of or raises is output."""
        self._outputs, self._warned = [], set()
        self._printed, self._displayed, self._full = 0, 0, False
        printer: Any = _Printer(self._print)
        # Pickling and dataclasses look for the cell's classes in __main__.
        main, sys.modules["__main__"] = sys.modules["__main__"], self._module
        with redirect_stdout(printer), redirect_stderr(printer), warnings.catch_warnings():
            warnings.filterwarnings("always", category=UserWarning, append=True)
            warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
            warnings.showwarning = self._warn
            try:
                try:
                    action()
                finally:
                    for figure in open_figures():
                        self._add(displayed(figure))
            except (Exception, SystemExit) as error:
                self._fail(error)
            finally:
                sys.modules["__main__"] = main
        return self._outputs

    def _execute(self, source: str, name: str, parse: Parser) -> None:
        # No angle brackets: linecache would refuse the name, and inspect would find no source.
        self._sources[name] = lines = source.splitlines(keepends=True)
        linecache.cache[name] = (len(source), None, lines, name)
        tree = parse(source, name)
        last = tree.body[-1] if tree.body else None
        if not isinstance(last, ast.Expr) or _is_silenced(last, source):
            exec(compile(tree, name, "exec"), self.namespace)
            return
        tree.body.pop()
        exec(compile(tree, name, "exec"), self.namespace)
        value = eval(compile(ast.Expression(last.value), name, "eval"), self.namespace)
        if value is not None:
            self._display(value)

    def _display(self, *values: object) -> None:
        for value in values:
            if not self._full:
                self._add(displayed(bundle_of(value)))

    def _print(self, text: str) -> None:
        if self._full or not text:
            return
        if kept := text[: MAX_PRINTED - self._printed]:
            self._printed += len(kept)
            piece: Printed = {"output_type": "stream", "name": "stdout", "text": kept}
            last = self._outputs[-1] if self._outputs else None
            if last and last["output_type"] == "stream":
                last["text"] += kept
            else:
                self._outputs.append(piece.copy())
            if self._emit:
                self._emit(piece)
        if kept != text:
            self._overflow()

    def _add(self, output: Displayed) -> None:
        if self._full:
            return
        self._displayed += len(json.dumps(output))
        long_text = len(output["data"].get("text/plain", "")) > MAX_PRINTED
        if long_text or self._displayed > MAX_DISPLAYED or len(self._outputs) >= MAX_OUTPUTS:
            self._overflow()
        else:
            self._send(output)

    def _send(self, output: Output) -> None:
        self._outputs.append(output)
        if self._emit:
            self._emit(output)

    def _overflow(self) -> None:
        self._full = True
        message = "La sortie est trop longue : la suite n'est pas affichée."
        self._send(displayed({PROBLEM: {"kind": "limit", "name": "", "message": message}}))

    def _warn(self, message: Warning | str, category: type[Warning], *_: Any, **__: Any) -> None:
        if (category, str(message)) in self._warned:
            return
        self._warned.add((category, str(message)))
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename not in self._sources:
            frame = frame.f_back
        places = [(frame.f_code.co_filename, frame.f_lineno)] if frame else []
        self._add(self._problem("warning", category, str(message), places))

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
        self._send(self._problem("error", type(error), message, places))

    def _problem(
        self,
        kind: Literal["error", "warning"],
        category: type,
        message: str,
        places: list[tuple[str, int]],
    ) -> Displayed:
        # Only the reader's own lines, outermost first: the libraries' frames teach nothing.
        trace = [
            Place(cell=cell, line=line, code="".join(lines[line - 1 : line]).strip())
            for cell, line in dict.fromkeys(places)
            if (lines := self._sources.get(cell))
        ]
        problem = Problem(kind=kind, name=category.__name__, message=message.strip()[:2000])
        explanation, lesson = explain(category, message, self._rules)
        return displayed(
            {PROBLEM: {**problem, "trace": trace, "explanation": explanation, "lesson": lesson}}
        )
