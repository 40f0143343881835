import os

import pytest

from lessonkit.project import Project
from lessonkit.runtime import own_code
from lessonkit.runtime.served import build
from support.scratch import ROOT, Scratch


@pytest.fixture(scope="session")
def project():
    return Project(ROOT)


@pytest.fixture(scope="session")
def served(project):
    return build(project, own_code.published(project))


@pytest.fixture
def course(tmp_path):
    """An empty course of one's own."""
    (tmp_path / "course").mkdir()
    return Scratch(tmp_path / "course")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """On one's own machine, a test that lacks a tool is skipped and listed. In CI it fails."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing. {report.longrepr[-1]}"
    return report
