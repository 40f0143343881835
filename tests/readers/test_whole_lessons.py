"""A lesson, run to its end in the page, shows what it was built with.

The gate replays every cell of every lesson on the same archives. These lessons add the page
itself, for each library in turn.
"""

import pytest
from playwright.sync_api import expect

from lessonkit.drift.shown import compact
from lessonkit.drift.trees import differences
from support.reading import cells, needs_wheel

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "lesson",
    [
        "a-la-main",
        pytest.param("desequilibre", marks=needs_wheel("scikit-learn")),
        pytest.param("encodage", marks=needs_wheel("statsmodels")),
        pytest.param("inference", marks=needs_wheel("statsmodels")),
    ],
)
def test_every_cell_of_a_lesson_gives_its_built_output(page, site, lesson):
    page.goto(site.lesson(lesson))
    assert cells(page)
    for cell in cells(page):
        built = compact(cell.outputs.inner_text())
        expect(cell.run().root).to_have_attribute("data-origin", "live")
        assert list(differences(built, compact(cell.outputs.inner_text()))) == []
