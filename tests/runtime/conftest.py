import pytest

from lessonkit.runtime import replay


@pytest.fixture(scope="session")
def in_pyodide(project, served):
    """`in_pyodide(*jobs)` gives each cell's outputs, a job being a list of sources."""

    def run(*jobs, **options):
        steps = [[replay.running(f"cellule {n}", s) for n, s in enumerate(job, 1)] for job in jobs]
        outcomes = replay.replay(project, served, steps, **options)
        return [[outcome["answer"] for outcome in job] for job in outcomes]

    return run
