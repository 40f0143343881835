"""Build the site in a scratch folder, to hear of every fault that a strict build would find."""

import logging
import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort, ConfigurationError

from lessonkit.errors import CourseError
from lessonkit.project import Project
from lessonkit.run.pages import Failure
from lessonkit.run.steps import Run
from lessonkit.runtime.served import Runtime
from lessonkit.site.plugin import LessonPlugin


@dataclass
class Trial:
    faults: list[str] = field(default_factory=list)
    published: set[str] = field(default_factory=set)  # the URIs of the pages that were rendered
    runtime: Runtime | None = None  # unless the build stopped before it


class _Collector(logging.Handler):
    def __init__(self, messages: list[str]) -> None:
        super().__init__(logging.WARNING)
        self._messages = messages

    def emit(self, record: logging.LogRecord) -> None:
        self._messages.append(record.getMessage())


def try_building(project: Project, done: Iterable[Run | Failure]) -> Trial:
    """The pages that are `done` are not run again."""
    trial, logger = Trial(), logging.getLogger("mkdocs")
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    logger.addHandler(collector := _Collector(trial.faults))
    try:
        # Whatever aborts a build has logged its reason first.
        with tempfile.TemporaryDirectory() as folder, suppress(Abort):
            _build(project, folder, done, trial)
    except ConfigurationError as error:
        raise CourseError(f"mkdocs.yml: {error}") from None
    finally:
        logger.removeHandler(collector)
    return trial


def _build(project: Project, folder: str, done: Iterable[Run | Failure], trial: Trial) -> None:
    config = load_config(str(project.root / "mkdocs.yml"), site_dir=folder)
    plugin = config.plugins.get("lessonkit")
    if not isinstance(plugin, LessonPlugin):
        raise CourseError("mkdocs.yml: `lessonkit` is missing from `plugins`.")
    plugin.done, plugin.runtime = {run.page.uri: run for run in done}, None
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    finally:
        if plugin.runtime:
            pages = plugin.rendering.pages
            trial.runtime = plugin.runtime
            trial.published = {uri for uri, built in pages.items() if not built.problems}
        config.plugins.on_shutdown()
