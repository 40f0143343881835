"""Find a course's pages, and cut each into cells."""

import importlib.util
import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from lessonkit.errors import CourseError, at
from lessonkit.project import Project, read_text
from lessonkit.source.page import CODE_TAGS, PROSE_TAGS, Cell, Page
from lessonkit.source.prose import unspaced_in_maths, with_spaced_values

LESSONS_FOLDER = "lecons"
MANUAL_FOLDER = "manual"  # the maintainers' own, not part of the site

_LESSON_HEADER = re.compile(r"\A\s*# ---[ \t]*\n((?:#.*\n)*?)# ---[ \t]*\n")
_PAGE_HEADER = re.compile(r"\A---[ \t]*\n((?:.*\n)*?)---[ \t]*\n")
_FENCE = re.compile(r"(?ms)^(?P<fence>```+)(?P<info>[^\n]*)\n(?P<body>.*?)^(?P=fence)[ \t]*$")


def sources(project: Project) -> list[Path]:
    lessons = [path for path in sorted(project.lessons.glob("*.py")) if project.is_lesson(path)]
    pages = [
        path
        for path in sorted(project.docs.rglob("*.md"))
        if path.relative_to(project.docs).parts[0] != MANUAL_FOLDER
        and not path.name.startswith(".")
    ]
    return lessons + pages


def blank_page(project: Project, path: Path) -> Page:
    """The page's names, which it has even when it cannot be read."""
    relative = path.relative_to(project.root).as_posix()
    if path.suffix == ".py":
        name = unicodedata.normalize("NFC", path.stem)
        return Page(name, relative, f"{LESSONS_FOLDER}/{name}.md", "", (), {})
    return Page(relative.removesuffix(".md"), relative, relative.removeprefix("docs/"), "", (), {})


def parse(project: Project, path: Path) -> Page:
    blank = blank_page(project, path)
    if blank.is_lesson:
        _refuse_shadowing(project, blank)
    # On a Mac's French keyboard, the space after a # or a brace is often a no-break one.
    text = re.sub(r"(?m)^#\u00a0", "# ", unicodedata.normalize("NFC", read_text(path)))
    return _parse(blank.name, blank.path, blank.uri, text.replace("\0", ""))


def _refuse_shadowing(project: Project, page: Page) -> None:
    name = page.name
    taken = name in sys.stdlib_module_names or (project.src / name / "__init__.py").exists()
    if not taken and name.isidentifier():
        spec = importlib.util.find_spec(name)
        taken = bool(spec and spec.origin and Path(spec.origin).parent != project.lessons)
    if taken:
        cause = f"`import {name}` would load this lesson instead of the module: rename the file"
        raise CourseError(at(page.path, 1, cause))


@lru_cache(maxsize=256)
def _parse(name: str, path: str, uri: str, text: str) -> Page:
    is_python = path.endswith(".py")
    header = (_LESSON_HEADER if is_python else _PAGE_HEADER).match(text)
    meta = _meta(path, header[1], is_python) if header else {}
    # Blank lines stand in for the header, so that line numbers hold.
    body = "\n" * header[0].count("\n") + text[header.end() :] if header else text
    cells = tuple(
        replace(cell, source=with_spaced_values(cell.source)) if cell.kind == "prose" else cell
        for cell in (_percent_cells(path, body) if is_python else _fenced_cells(body))
    )
    for cell in cells:
        known = CODE_TAGS if cell.kind == "code" else PROSE_TAGS
        for tag in sorted(cell.tags - known):
            cause = f"unknown tag `{tag}`: a {cell.kind} cell takes {', '.join(sorted(known))}"
            raise CourseError(at(path, cell.line - 1, cause))
        for offset, value in unspaced_in_maths(cell.source) if cell.kind == "prose" else ():
            cause = f"in maths, write a value as `{{{{ {value} }}}}`, and TeX with single braces"
            raise CourseError(at(path, cell.line_at(offset), cause))
    return Page(name, path, uri, text, cells, meta)


def _meta(path: str, header: str, commented: bool) -> dict[str, Any]:
    try:
        meta = yaml.safe_load(re.sub(r"(?m)^# ?", "", header) if commented else header) or {}
    except yaml.YAMLError as error:
        raise CourseError(at(path, 1, f"the header is not YAML: {error}")) from None
    if not isinstance(meta, dict) or not isinstance(meta.get("givens", []), list):
        raise CourseError(at(path, 1, "the header must look like `givens: [0.5, 95 %]`"))
    return meta


def _percent_cells(path: str, text: str) -> Iterator[Cell]:
    from jupytext.cell_reader import DoublePercentScriptCellReader

    # Cell by cell, as jupytext.reads does, which would not say on what line each one starts.
    lines, start = text.split("\n"), 0
    while start < len(lines):
        if not lines[start].strip():
            start += 1
            continue
        reader = DoublePercentScriptCellReader(
            {"extension": ".py", "comment_magics": False}, "python"
        )
        cell, length = reader.read(lines[start:])
        if "incorrectly_encoded_metadata" in cell.metadata:
            raise CourseError(at(path, start + 1, 'write tags like this: `# %% tags=["hide"]`'))
        if source := cell.source.strip("\n").rstrip():
            first, has_marker = source.partition("\n")[0].strip(), "%%" in lines[start]
            line = next(n for n in range(start + has_marker, len(lines)) if first in lines[n]) + 1
            tags = cell.metadata.get("tags", [])
            tags = frozenset([tags] if isinstance(tags, str) else tags)
            if cell.cell_type == "code":
                yield Cell("code", source, line, tags)
            else:
                yield Cell("prose", source, line, tags)
        start += length


def _fenced_cells(text: str) -> Iterator[Cell]:
    """In a Markdown page, a fence that opens with ```python run is a cell; tags follow `run`."""
    done = 0
    for fence in _FENCE.finditer(text):
        words = fence["info"].split()
        if words[:2] == ["python", "run"]:
            yield Cell("prose", text[done : fence.start()], text.count("\n", 0, done) + 1)
            line = text.count("\n", 0, fence.start("body")) + 1
            yield Cell("code", fence["body"].rstrip(), line, frozenset(words[2:]))
            done = fence.end()
    yield Cell("prose", text[done:], text.count("\n", 0, done) + 1)
