"""Which modules some code imports, and which of the course's loose files that brings in."""

import ast
from collections.abc import Iterable
from functools import lru_cache
from importlib.util import resolve_name
from pathlib import Path

from lessonkit.kernel.magics import as_python
from lessonkit.project import Project, read_text


@lru_cache(maxsize=4096)
def imported(source: str, package: str = "", *, at_top: bool = False) -> frozenset[str]:
    """Each module that the code may import, with its parents; `at_top`, as soon as it loads."""
    try:
        tree = ast.parse(as_python(source))
    except (SyntaxError, ValueError):
        return frozenset()  # whatever runs this code reports it, with its line
    names = []
    for node in tree.body if at_top else ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.level <= package.count(".") + bool(package):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{module}.{alias.name}" for alias in node.names]
    split = [name.split(".") for name in names]
    return frozenset(".".join(parts[: n + 1]) for parts in split for n in range(len(parts)))


def names_of(file: str) -> tuple[str, str]:
    """A module's name and its package's, from its path under a folder that Python searches."""
    dotted = file.removesuffix(".py").replace("/", ".")
    return dotted.removesuffix(".__init__"), dotted.rpartition(".")[0]


def loose_modules(project: Project) -> dict[str, Path]:
    """The helpers and the lessons, each by its path under the folder that it is imported from."""
    return {
        path.relative_to(folder).as_posix(): path
        for path in project.loose_files()
        for folder in (project.lessons, project.src)
        if path.suffix == ".py" and path.is_relative_to(folder)
    }


def reached(modules: dict[str, Path], sources: Iterable[str]) -> dict[str, Path]:
    """Those of `modules` that this code imports, even through one another."""
    wanted = {name for source in sources for name in imported(source)}
    found: dict[str, Path] = {}
    while more := {f: p for f, p in modules.items() if f not in found and names_of(f)[0] in wanted}:
        found |= more
        for file, path in more.items():
            wanted |= imported(read_text(path), names_of(file)[1])
    return found
