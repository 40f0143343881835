"""What a cell downloads, when, and what the reader sees when that fails."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.cell_course import write_second_edition
from support.reading import PATIENCE, cells, experiment

pytestmark = pytest.mark.slow

PYTHON, EDITOR = "assets/python/", "assets/lessonkit/editor-"


@pytest.fixture
def cell(page, course):
    page.goto(course.lesson("simple"))
    return cells(page)[0]


def megabytes(cell):
    # Without `lessonkit wheels`, the full tier comes from the CDN.
    expect(cell.size).to_contain_text(re.compile("Mo( à télécharger|, en partie depuis un autre)"))
    return float(re.match(r"[\d,]+", cell.size.inner_text())[0].replace(",", "."))


def test_reading_downloads_nothing_and_running_what_was_announced(page, course, cell):
    announced = megabytes(cell)
    cell.code.hover()
    cell.code.focus()
    page.keyboard.press("Tab")
    page.wait_for_load_state("networkidle")
    assert course.requested(f"{PYTHON}|{EDITOR}") == []

    expect(cell.run().origin).to_have_text("Votre résultat")
    served = sum((course.folder / path).stat().st_size for path in course.requested(PYTHON))
    assert served / 1e6 == pytest.approx(announced, abs=0.051)
    assert course.requested(EDITOR) == []
    expect(cell.size).to_be_empty()

    course.requests.clear()
    page.reload()
    expect(cell.run().origin).to_have_text("Votre résultat")
    assert course.requested(PYTHON) == []


def test_editing_warms_the_light_tier_and_never_the_full_one(page, course):
    page.goto(course.lesson("chaine"))
    first, _, _, alone, last = cells(page)
    assert megabytes(last) == megabytes(alone)
    first.open()
    assert course.requested(PYTHON) == []
    first.type("import sklearn")
    expect(alone.size).to_be_empty(timeout=PATIENCE)
    assert megabytes(last) == megabytes(first)
    expect(alone.run().origin).to_have_text("Votre résultat")
    assert course.requested("scikit|scipy") == []


def test_a_cell_says_when_a_package_would_come_from_another_site(page, course):
    def without_the_wheel(route):
        html = route.fetch().text()
        written = re.search(r'id="lk-config">(.*?)</script>', html)[1]
        config = json.loads(written)
        config["python"]["packages"]["pandas"]["hot"]["integrity"] = "sha256-"
        route.fulfill(content_type="text/html", body=html.replace(written, json.dumps(config)))

    page.route(course.lesson("simple"), without_the_wheel)
    page.goto(course.lesson("simple"))
    [cell] = cells(page)
    expect(cell.size).to_have_text(re.compile("à télécharger$"))
    expect(cell.type("import pandas").size).to_contain_text("depuis un autre site")


@pytest.mark.parametrize("fault", [503, "cut"])
def test_a_broken_download_is_explained_and_can_be_retried(course, cell, watch, fault):
    watch.expect(f"Failed to load resource.*{PYTHON}")
    course.broken[PYTHON + "numpy"] = fault
    expect(cell.run().notices).to_contain_text("Le téléchargement de Python a échoué.")
    expect(cell.outputs).to_have_text("bonjour")
    course.broken.clear()
    cell.button("Réessayer").click()
    expect(cell.wait().origin).to_have_text("Votre résultat")
    expect(cell.notices).to_be_empty()


def test_after_a_new_deployment_an_open_page_asks_to_be_reloaded(
    page, course, cell, watch, build_course
):
    watch.expect(f"404.*{PYTHON}")
    course.folder = build_course("second-edition", write_second_edition)
    expect(cell.type("6 * 7").run().notices).to_contain_text("Le site a été mis à jour")
    with page.expect_event("load"):
        cell.button("Recharger la page").click()
    expect(cell.run().outputs).to_have_text("42")


def test_an_editor_that_is_gone_asks_for_a_reload(course, cell, watch):
    watch.expect(f"404.*{EDITOR}")
    course.broken[EDITOR] = 404
    cell.code.click()
    expect(cell.notices).to_contain_text("Le site a été mis à jour")
    expect(cell.button("Recharger la page")).to_be_visible()


def test_without_the_editor_code_can_be_edited_and_run_and_a_retry_brings_it(
    page, course, cell, watch
):
    watch.expect(f"503.*{EDITOR}")
    course.broken[EDITOR] = 503
    cell.code.click()
    expect(cell.notices).to_contain_text("Le téléchargement de l'éditeur a échoué.")
    page.keyboard.type("\nx = 6\nx * 7")
    page.keyboard.press("Shift+Enter")
    expect(cell.wait().outputs.locator("pre")).to_have_text(["bonjour", "42"])

    course.broken.clear()
    cell.button("Réessayer").click()
    expect(cell.editor).to_be_visible()
    assert cell.text() == "print('bonjour')\nx = 6\nx * 7"
    expect(cell.notices).to_be_empty()


def test_without_webassembly_the_built_output_stays_and_a_message_says_why(page, course):
    page.add_init_script("delete window.WebAssembly")
    page.goto(course.lesson("simple"))
    [cell] = cells(page)
    expect(cell.type("1").run().notices).to_contain_text("ne peut pas exécuter Python")
    expect(cell.outputs).to_have_text("bonjour")
    assert course.requested(PYTHON) == []


def test_on_a_later_visit_python_starts_from_the_device_when_a_cell_is_seen(page, site):
    page.goto(site.lesson("seuil"))
    experiment(page).run()
    site.requests.clear()
    with page.expect_worker(lambda worker: worker.url.startswith("blob:")):
        page.reload()
        experiment(page).root.scroll_into_view_if_needed()
    expect(experiment(page).run().outputs).to_contain_text("VP 286")
    assert not site.requested("assets/python")
