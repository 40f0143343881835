"""Jupyter's additions to Python: `%time`, `name?`, `!pip`… Each such line becomes a call."""

import ast
import re
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from frenchtext import number
from lessonkit.kernel.errors import MagicError, NothingInstalled

NAME = "__magics__"  # of this module, in a cell's namespace
_LINE = re.compile(
    r"(?P<indent>[ \t]*)(?:(?P<command>(?:%%?|!)[\w.-]+) *(?P<rest>.*?)"
    r"|\?+(?P<before>[\w.]+)|(?P<after>[\w.]+)\?+)\s*(?:#.*)?"
)
_HARMLESS = ("%matplotlib", "%config", "%%time")


def is_timed(source: str) -> bool:
    return bool(re.match(r"\s*%%time\b(?!it)", source))


def as_python(source: str, rewrite: Callable[[re.Match[str]], str] | None = None) -> str:
    """The same lines, in Python. Only a line that Python refuses is taken for a magic."""
    lines = source.split("\n")
    while any(map(_LINE.fullmatch, lines)):
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse("\n".join(lines))
            break
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            if not (magic := _LINE.fullmatch(lines[at])):
                break
            lines[at] = magic["indent"] + (rewrite or _call)(magic)
    return "\n".join(lines)


def _call(magic: re.Match[str]) -> str:
    command, rest = magic["command"], magic["rest"]
    if not command:
        return f"{NAME}.describe({magic['before'] or magic['after']})"
    if command in _HARMLESS:
        return "pass"
    if command in ("%time", "%timeit") and _is_expression(rest):
        return f"{NAME}.{command[1:]}_of(lambda: ({rest}))"
    if command == "%time" and rest:
        return f"with {NAME}.timer(): {rest}"
    if re.search(r"\b(pip3?|conda|mamba)\b", f"{command} {rest}"):
        return f"{NAME}.install()"
    return f"{NAME}.refuse({command!r})"


def _is_expression(source: str) -> bool:
    try:
        return bool(ast.parse(source, mode="eval"))
    except SyntaxError:
        return False


@contextmanager
def timer() -> Iterator[None]:
    start = time.perf_counter()
    yield
    print(f"Durée : {_duration(time.perf_counter() - start)}")


def time_of(action: Callable[[], Any]) -> Any:
    with timer():
        return action()


def timeit_of(action: Callable[[], Any]) -> None:
    from timeit import Timer

    count, total = Timer(action).autorange()
    print(f"Durée : {_duration(total / count)} en moyenne")


def _duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{number(seconds * scale, '.1f')} {unit}"


def describe(value: object) -> None:
    import inspect

    from lessonkit.kernel.completion import signature_of

    text = inspect.getdoc(value) or "Cet objet n'a pas de documentation."
    print("\n\n".join(filter(None, [signature_of(value), text])))


def install() -> None:
    warnings.warn("Rien ne s'installe dans cette page.", NothingInstalled, stacklevel=2)


def refuse(command: str) -> None:
    raise MagicError(f"{command} n'est pas disponible ici.")
