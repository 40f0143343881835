"""The `lessonkit` command."""

import io
import logging
import sys
from pathlib import Path

import click

from lessonkit import template
from lessonkit.drift import gate
from lessonkit.errors import CourseError
from lessonkit.project import Project
from lessonkit.runtime import wheels as full_tier


@click.group()
def lessonkit() -> None:
    """Check and maintain a course whose lessons run."""


@lessonkit.command()
@click.argument("pages", nargs=-1)
@click.option("--browser/--no-browser", default=True, help="Also run readers' cells in Pyodide.")
@click.option("--require-wheels", is_flag=True, help="Fail if a cell lacks a wheel to run there.")
@click.option("--except", "spared", multiple=True, metavar="PACKAGE", help="…but for this one.")
def check(
    pages: tuple[str, ...], browser: bool, require_wheels: bool, spared: tuple[str, ...]
) -> None:
    """Rerun PAGES (all by default), and fail if what a reader sees has changed, or the build would."""
    may_lack = spared if require_wheels or spared else None
    _conclude(gate.check(Project.around(Path()), pages, browser=browser, may_lack=may_lack))


@lessonkit.command()
@click.argument("pages", nargs=-1)
def accept(pages: tuple[str, ...]) -> None:
    """Record what PAGES (all by default) show now. Know why it moved first."""
    _conclude(gate.accept(Project.around(Path()), pages))


@lessonkit.command()
@click.option("--from", "source", type=Path, metavar="DIR", help="Take them from this folder.")
def wheels(source: Path | None) -> None:
    """Fetch pandas, scikit-learn and the rest for the browser, so that the site serves them."""
    full_tier.fetch(Project.around(Path()), source)


@lessonkit.command()
@click.argument("folder", metavar="DIR", type=Path)
def new(folder: Path) -> None:
    """Write an editable copy of the course in DIR. Nothing is overwritten."""
    try:
        count = template.copy_to(folder)
    except FileExistsError as error:
        raise CourseError(f"{error} already exists, so nothing was written.") from None
    except OSError as error:
        raise CourseError(f"Cannot write the course: {error}") from None
    click.echo(f"Wrote {count} files. Next, in {folder}: mkdocs serve")


def _conclude(report: gate.Report) -> None:
    for line in (*report.notes, *report.problems):
        click.echo(line)
    if count := len(report.problems):
        raise CourseError(f"{count} problem{'s' * (count > 1)}.")


def main() -> None:
    # Piped on Windows, these would be in a code page that has no « − ».
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    progress = logging.StreamHandler()
    progress.addFilter(lambda record: record.levelno == logging.INFO)  # faults go in the report
    log = logging.getLogger("mkdocs.lessonkit")
    log.addHandler(progress)
    log.setLevel(logging.INFO)
    try:
        lessonkit()
    except CourseError as error:
        sys.exit(str(error))
