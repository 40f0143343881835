"""What readers get of the course's own code: its libraries and data, and the helpers that they need."""

import json
from collections.abc import Iterable
from importlib.util import decode_source
from pathlib import Path

import lessonkit
from lessonkit.cache import files_in
from lessonkit.kernel.service import COURSE_FILE
from lessonkit.project import Project, read_text
from lessonkit.runtime import settings
from lessonkit.runtime.archives import Entries
from lessonkit.source import imports


def published(project: Project, code: Iterable[str] = ()) -> Entries:
    """By path in site-packages. A helper is there only if a library or this `code` imports it."""
    places = {package.name: package for package in project.libraries()}
    found = _read(places | {f"{settings.read(project).data_package}/data": project.data})
    modules = imports.loose_modules(project)
    if helpers := {file: path for file, path in modules.items() if not project.is_lesson(path)}:
        libraries = [read_text(path) for path in files_in(*places.values()) if path.suffix == ".py"]
        needed = imports.reached(helpers, [*code, *libraries])
        found |= {file: read_text(path).encode() for file, path in sorted(needed.items())}
    return found


def kernel(project: Project) -> Entries:
    """The cell runner, which the page needs and a notebook does not."""
    kit = Path(lessonkit.__file__).parent
    found = _read({f"lessonkit/{name}": kit / name for name in ("__init__.py", "kernel")})
    told = {"rules": project.explanations(), "data": f"{settings.read(project).data_package}/data"}
    return found | {f"lessonkit/kernel/{COURSE_FILE}": json.dumps(told).encode()}


def _read(places: dict[str, Path]) -> Entries:
    return {
        Path(name, path.relative_to(place)).as_posix(): path.read_bytes()
        for name, place in places.items()
        for path in files_in(place)
    }


def needs(files: Entries, providers: dict[str, list[str]]) -> dict[str, list[str]]:
    """The packages that each of the course's modules imports as it loads, even through another."""
    at_top = {}
    for file, content in files.items():
        if parses(file, content):
            module, package = imports.names_of(file)
            at_top[module] = imports.imported(decode_source(content), package, at_top=True)

    def packages_of(module: str) -> list[str]:
        reached = {module}
        while more := {name for each in reached for name in at_top.get(each, ())} - reached:
            reached |= more
        return sorted({package for name in reached for package in providers.get(name, ())})

    return {module: packages for module in at_top if (packages := packages_of(module))}


def parses(name: str, content: bytes) -> bool:
    try:
        return name.endswith(".py") and bool(compile(content, name, "exec"))
    except SyntaxError:
        return False
