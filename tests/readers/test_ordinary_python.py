"""Files, figures and completion, in the page."""

import re

import pytest
from playwright.sync_api import expect

from support.reading import PATIENCE, axe_violations, cells, downloaded, give, needs_wheel

DRAWN_WIDTH = "image => image.decode().then(() => image.naturalWidth)"


@pytest.fixture
def cell(page, course):
    page.goto(course.lesson("simple"))
    return cells(page)[0]


def test_files_come_from_the_course_or_the_device_and_go_back_to_it(page, course, cell):
    assert "bonjour" in cell.run().outputs.inner_text()
    assert course.requested("python/data") == []
    cell.type("print(len(open('data/auto.csv').readlines()))").run()
    expect(cell.outputs).to_have_text("393")
    assert len(course.requested("python/data")) == 1

    course.requests.clear()
    cell.type(
        "texte = open('notés.csv').read()\nwith open('a.txt', 'w') as f: f.write(texte.upper())"
    )
    give(page, cell.run().button("Ajouter un fichier"), "note\u0301s.csv", "été".encode())
    expect(cell.notices).to_contain_text("peuvent lire")
    expect(cell.run().outputs).to_have_text(re.compile(r"^Fichier créé\s: a.txt Télécharger$"))
    assert downloaded(page, cell.button("Télécharger")) == ("a.txt", "ÉTÉ".encode())
    assert course.requests == []

    cell.type("with open('data/wine.csv', 'w') as f:\n    f.write('a')").run()
    page.reload()
    expect(cell.outputs).to_contain_text("data/wine.csv")
    assert downloaded(page, cell.button("Télécharger")) == ("wine.csv", b"a")


def test_a_carriage_return_and_an_invisible_space_are_shown_as_they_are(cell):
    cell.type("for i in range(500):\n    print(i, end='\\r')").run()
    expect(cell.outputs).to_have_text("499")
    cell.open().page.keyboard.insert_text("\u00a0")
    expect(cell.root.locator(".cm-specialChar")).to_be_visible()


def test_the_editor_completes_names_and_shows_signatures(page, cell):
    cell.type("import numpy as np\ntableau = np.ones(2)\n").run()
    cell.open()
    page.keyboard.press("ControlOrMeta+End")
    for typed, offered in [("tableau.cums", "cumsum"), (" + np.linsp", "linspace")]:
        page.keyboard.type(typed)
        expect(page.get_by_role("option").first).to_have_text(offered, timeout=PATIENCE)
        page.keyboard.press("Tab")
    page.keyboard.type("(")
    expect(cell.root.locator(".lk-signature")).to_contain_text("linspace(start, stop, num=50")
    page.keyboard.type("ta")
    expect(page.get_by_role("option").first).to_have_text("tableau")
    page.keyboard.press("Enter")
    assert cell.text().rstrip().endswith("tableau.cumsum + np.linspace(ta")


@pytest.mark.slow
@needs_wheel("matplotlib")
def test_pandas_and_scikit_learn_draw_with_no_extra_import_and_a_url_is_explained(page, cell):
    cell.type("import pandas as pd\npd.read_csv('data/auto.csv').plot.scatter('weight', 'mpg');")
    picture = cell.run().outputs.get_by_role("img")
    expect(picture).to_have_attribute("alt", "En abscisse : weight. En ordonnée : mpg.")
    assert picture.evaluate(DRAWN_WIDTH) > 300
    assert axe_violations(page, "article") == []
    page.reload()
    assert picture.evaluate(DRAWN_WIDTH) > 300
    cell.type(
        "from sklearn import metrics\nmetrics.RocCurveDisplay.from_predictions([0, 1], [0, 1]);"
    )
    expect(cell.run().outputs.get_by_role("img")).to_have_attribute("alt", re.compile("AUC"))
    for scheme in ("http", "https"):
        cell.type(f"import pandas as pd\npd.read_csv('{scheme}://127.0.0.1:9/a.csv')").run()
        expect(cell.outputs).to_contain_text("n'a pas accès à Internet")
