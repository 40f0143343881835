"""What readers type is kept, and stays with its cell."""

import json

import pytest
from playwright.sync_api import expect

from support.cell_course import write_second_edition
from support.reading import cells, code_exercise

STORED = "Object.entries(localStorage).filter(([key]) => key.includes(':draft:'))"


@pytest.fixture
def rework(page, course, build_course):
    """Publishes the author's changes to the open lesson, and gives its cells."""

    def publish():
        page.goto("about:blank")
        course.folder = build_course("second-edition", write_second_edition)
        page.goto(course.lesson("remaniee"))
        return cells(page)

    page.goto(course.lesson("remaniee"))
    return publish


def test_a_draft_survives_a_link_back_and_a_reload(page, course):
    page.goto(course.lesson("simple"))
    [cell] = cells(page)
    cell.type("print('à moi')")
    page.get_by_role("link", name="La suite").click()
    page.wait_for_url(course.lesson("chaine"))
    for move in (page.go_back, page.reload):
        move()
        expect(cell.code).to_have_text("print('à moi')")
        expect(cell.origin).to_contain_text("périmé")
        expect(cell.button("Exécuter")).to_have_count(1)
    [(_, record)] = page.evaluate(STORED)
    assert json.loads(record).items() >= {"format": 1, "source": "print('à moi')"}.items()


def test_a_reset_can_be_undone_even_after_a_reload(page, course):
    page.goto(course.lesson("simple"))
    [cell] = cells(page)
    cell.type("x = 2").button("Réinitialiser").click()
    page.reload()
    assert cell.text() == "print('bonjour')"
    cell.button("Rétablir mon code").click()
    page.reload()
    assert cell.text() == "x = 2"


def test_two_tabs_lose_nothing(page, course):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(course.lesson("chaine"))
    cells(page)[0].type("a = 1")
    cells(other)[1].type("b = 2")
    expect(cells(other)[0].code).to_have_text("a = 1")
    page.reload()
    assert [cell.text() for cell in cells(page)[:2]] == ["a = 1", "b = 2"]


@pytest.mark.parametrize("record", ['{"format":2,"code":"x"}', '{"format":1,"source":3}'])
def test_a_record_that_is_not_understood_is_left_untouched(page, course, record):
    page.goto(course.lesson("simple"))
    [cell] = cells(page)
    cell.type("x = 1")
    [(key, _)] = page.evaluate(STORED)
    page.evaluate("([key, record]) => localStorage.setItem(key, record)", [key, record])
    expect(cell.type("x = 2").notices).to_contain_text("n'a pas pu enregistrer")

    page.reload()
    assert cell.text() == "print('bonjour')"
    cell.type("x = 3")
    page.reload()
    assert cell.text() == "x = 3"
    assert [key, record] in page.evaluate(STORED)


REFUSED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError") } })"""
FULL = """for (let size = 1 << 23, key = 0; size; )
    try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }"""


@pytest.mark.parametrize("storage", [REFUSED, FULL], ids=["refused", "full"])
@pytest.mark.slow
def test_without_storage_cells_run_and_the_reader_is_told(page, course, storage):
    page.goto(course.lesson("simple"))
    page.evaluate(storage + ";0")
    [cell] = cells(page)
    expect(cell.type("6 * 7").run().outputs).to_have_text("42")
    expect(cell.notices).to_contain_text("n'a pas pu enregistrer votre brouillon")


def test_drafts_follow_their_cells_when_the_lesson_is_reworked(page, rework):
    for rank, cell in enumerate(cells(page)):
        cell.type(f"brouillon = {rank}")
    code_exercise(page, "cote").type("réponse = 1")
    now = rework()
    drafts = [f"brouillon = {rank}" for rank in (0, 1, 3, 4, 5)]
    assert [cell.text() for cell in now] == ["import math", *drafts]
    corrected = ["corrigé" in cell.notices.inner_text() for cell in now]
    assert corrected == [False, False, True, False, True, False]
    exercise = code_exercise(page, "cote")
    assert exercise.text() == "réponse = 1"
    expect(exercise.notices).to_contain_text("La cote de p.")


def test_a_draft_whose_cell_is_gone_is_offered_and_given_to_no_lookalike(page, rework):
    cells(page)[2].type("print('<i>à moi</i>')")
    assert not any("à moi" in cell.text() for cell in rework())
    page.get_by_text("Un de vos brouillons n'a plus de cellule").click()
    expect(page.locator(".lk-orphan code")).to_have_text("print('<i>à moi</i>')")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Supprimer ce brouillon").click()
    assert page.evaluate(STORED) == []


def test_both_versions_of_a_corrected_cell_can_be_had(page, rework):
    cells(page)[1].type("taux = 0.9")
    cell = rework()[2]
    cell.type("taux = 0.8")
    page.reload()
    expect(cell.notices.locator("code")).to_contain_text("taux = 0.2\n")
    cell.button("Prendre la version corrigée").click()
    assert cell.text().startswith("taux = 0.2\n")
    cell.button("Rétablir mon code").click()
    assert cell.text() == "taux = 0.8"


def test_keeping_ones_own_version_ends_the_notice(page, rework):
    cells(page)[1].type("taux = 0.9")
    cell = rework()[2]
    cell.button("Garder la mienne").click()
    page.reload()
    assert cell.text() == "taux = 0.9"
    expect(cell.notices).to_be_empty()
