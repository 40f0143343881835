"""Run a whole course, reusing each result for as long as nothing that made it has changed."""

import json
import logging
import os
import re
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from lessonkit.cache import digest, digest_files, files_in, sha256, write_whole
from lessonkit.errors import CourseError
from lessonkit.project import Project
from lessonkit.run import server
from lessonkit.run.steps import Run, describe_fault, fault_in, steps_of
from lessonkit.source import imports
from lessonkit.source.page import Page
from lessonkit.source.parse import blank_page, parse, sources

log = logging.getLogger("mkdocs.lessonkit")

_IMPORT = re.compile(r"(?m)^(?:from|import) (\w[\w.]*)")


@dataclass(frozen=True)
class Failure:
    page: Page
    message: str


def run_pages(
    project: Project, paths: Sequence[Path] | None = None, *, fresh: bool = False
) -> Iterator[Run | Failure]:
    """Every page of the course, or those at `paths`, in order. `fresh` reads no cache."""
    pages: list[Page | Failure] = []
    for path in sources(project) if paths is None else paths:
        try:
            pages.append(parse(project, path))
        except CourseError as error:
            pages.append(Failure(blank_page(project, path), str(error)))
    readable = [page for page in pages if isinstance(page, Page)]
    project.explanations()  # a fault there is reported once, and not by every page
    keys = _Keys(project)
    entries = {page.name: keys.entry_of(page) for page in readable}
    due = {name for name, entry in entries.items() if fresh or not _is_whole(entry)}
    if due:
        server.start(_third_party(project, readable), _versions())

    def execute(page: Page | Failure) -> Failure | None:
        if isinstance(page, Failure):
            return page
        entry = entries[page.name]
        if page.name not in due:
            return None
        failure = _execute(project, page, entry)
        if _Keys(project).entry_of(page) != entry:
            entry.unlink(missing_ok=True)
            return Failure(page, f"{page.path}: a file that it depends on changed while it ran")
        return failure

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            for page, failure in zip(pages, pool.map(execute, pages), strict=True):
                if failure:
                    yield failure
                elif isinstance(page, Page):
                    yield Run(page, entries[page.name])
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            server.abandon()
            raise


def warm_up(project: Project) -> None:
    """Start importing the libraries now, so that the first edit does not wait for them."""
    pages = []
    for path in sources(project):
        try:
            pages.append(parse(project, path))
        except CourseError:
            continue
    server.start(_third_party(project, pages), _versions())


def _execute(project: Project, page: Page, entry: Path) -> Failure | None:
    placed, started = steps_of(page), time.monotonic()
    results = server.execute(project, [each.step for each in placed]) if placed else []
    for each, result in zip(placed, results, strict=False):
        if fault := fault_in(each.step, result["outputs"]):
            entry.unlink(missing_ok=True)
            return Failure(page, describe_fault(page, each, fault))
    write_whole(entry, json.dumps(results))
    # A few recent ones stay: another build may be about to read its own.
    with suppress(FileNotFoundError):
        for old in sorted(entry.parent.glob("*.json"), key=os.path.getmtime)[:-3]:
            old.unlink()
    if placed:
        log.info("Ran %s in %.1f s", page.path, time.monotonic() - started)
    return None


class _Keys:
    """Names each page's results after all that they can depend on."""

    def __init__(self, project: Project) -> None:
        self._runs, self._modules = project.cache / "runs", imports.loose_modules(project)
        kit = Path(__file__).parents[1]
        # A notebook paired with a lesson changes at each of its edits, and nothing imports it.
        loose = [p for p in project.loose_files() if p.suffix != ".ipynb"]
        helpers = [path for path in loose if not project.is_lesson(path)]
        own = [*files_in(*project.libraries(), project.data), *helpers]
        files = digest_files([*own, *files_in(kit / "kernel", kit / "run")])
        self._shared = digest(_versions(), files, *(str(p.relative_to(project.root)) for p in own))

    def entry_of(self, page: Page) -> Path:
        steps = [placed.step for placed in steps_of(page)]
        # Another lesson counts only if this one imports it.
        imported = imports.reached(self._modules, (step.source for step in steps))
        key = digest(self._shared, json.dumps(steps), digest_files(imported.values()))
        return self._runs / page.name / f"{key}.json"


def _is_whole(entry: Path) -> bool:
    return entry.exists() and _is_json(entry, sha256(entry))


@lru_cache(maxsize=1024)
def _is_json(path: Path, _content: str) -> bool:
    try:
        return isinstance(json.loads(path.read_bytes()), list)
    except ValueError:
        return False


def _versions() -> str:
    # A folder such as pandas-3.0.2.dist-info names the version: no need to open it.
    installed = [path.name for folder in sys.path for path in Path(folder).glob("*.*-info")]
    return digest(sys.version, *sorted(set(installed)))


def _third_party(project: Project, pages: list[Page]) -> list[str]:
    """What the pages import, but for the course's own code, which must be read anew each time."""
    loose = [imports.names_of(file)[0] for file in imports.loose_modules(project)]
    own = {path.name for path in project.libraries()} | {name.partition(".")[0] for name in loose}
    code = "\n".join(cell.source for page in pages for cell in page.cells if cell.kind == "code")
    names = dict.fromkeys(["numpy.random", *_IMPORT.findall(code)])
    return [name for name in names if name.partition(".")[0] not in own]
