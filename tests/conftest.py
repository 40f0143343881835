import os

import pytest

from support.scratch import Scratch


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
