"""Real Chromium, on built sites served from this machine."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from support.cell_course import write_first_edition
from support.reading import PATIENCE, Site, Watch, chromium_path
from support.scratch import ROOT, Scratch

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path())


@pytest.fixture
def watch():
    """Fails the test on any foreign request, console error or page error that it did not expect."""
    watch = Watch()
    yield watch
    assert watch.problems() == []


@pytest.fixture
def serve():
    """`serve(folder)` gives a `Site` of the test's own, which outlives the test's pages."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(Site(folder))


@pytest.fixture
def new_page(browser, watch, serve):
    """Opens a page in a fresh, watched profile. Takes the options of Playwright's `new_context`."""
    with ExitStack() as contexts:

        def open_page(**options):
            context = contexts.enter_context(browser.new_context(locale="fr-FR", **options))
            context.set_default_timeout(PATIENCE)
            watch.attach(context)
            return context.new_page()

        yield open_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def build_once(tmp_path_factory):
    """`build_once(name, build)` gives the folder that `build(folder)` filled, in any process."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    def built(name, build):
        folder, done = shared / f"course-{name}", shared / f"course-{name}.done"
        with FileLock(shared / f"course-{name}.lock"):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                build(folder)
                done.touch()
        return folder

    return built


@pytest.fixture(scope="session")
def site(build_once):
    """The real course: the folder in $COURSE_SITE, or else a new build."""

    def build(folder):
        settings = ["--config-file", ROOT / "mkdocs.yml", "--site-dir", folder]
        done = subprocess.run(
            [sys.executable, "-m", "mkdocs", "build", "--strict", *settings],
            cwd=ROOT,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr

    given = os.environ.get("COURSE_SITE")
    with Site(Path(given).resolve() if given else build_once("real", build)) as served:
        yield served


@pytest.fixture(scope="session")
def build_course(build_once):
    """`build_course(name, write)` builds the scratch course that `write(scratch)` fills, once.

    It gives the site's folder, to pass to `serve`.
    """

    def built(name, write):
        def build(folder):
            scratch = Scratch(folder)
            write(scratch)
            done = scratch.build()
            assert done.returncode == 0, done.stdout

        return build_once(name, build) / "site"

    return built


@pytest.fixture
def course(build_course, serve):
    """The small course of `support.cell_course`, on a server that the test may break."""
    return serve(build_course("first-edition", write_first_edition))
