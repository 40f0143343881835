"""Running cells: errors, stopping, chains and staleness."""

import pytest
from playwright.sync_api import expect

from support.reading import PATIENCE, cells


def open_lesson(page, course, name):
    page.goto(course.lesson(name))
    return cells(page)


def test_an_error_shows_the_readers_line_and_a_french_explanation(page, course):
    [cell] = open_lesson(page, course, "simple")
    for line, explanation in {
        "prnt(x)": "Python ne connaît pas « prnt »",
        "print(x": "n'a pas son pendant",
        "input()": "ne peut pas lire le clavier",
        "import torch": "« torch » n'est pas disponible",
    }.items():
        cell.type(f"x = 1\n{line}").run()
        expect(cell.outputs.locator(".lk-place")).to_have_text(f"cellule 1, ligne 2{line}")
        expect(cell.outputs).to_contain_text(explanation)
        expect(cell.root.get_by_role("status").first).to_contain_text(explanation)


@pytest.mark.slow
def test_an_endless_loop_is_capped_and_stopped_and_the_next_run_succeeds(page, course):
    [cell] = open_lesson(page, course, "simple")
    cell.type("while True: print(1)").start()
    expect(cell.outputs).to_contain_text("La sortie est trop longue", timeout=PATIENCE)
    assert len(cell.outputs.inner_text()) < 21_000
    expect(cell.root.get_by_role("progressbar")).to_be_visible()
    cell.button("Arrêter").click()
    expect(cell.notices).to_have_text("L'exécution a été arrêtée.")
    expect(cell.origin).to_have_text("Résultat partiel")
    expect(cell.button("Exécuter")).to_be_focused()
    assert cell.text() == "while True: print(1)"

    cell.type("print('<b>a</b>'); display(2); print('b'); print('c')").run()
    assert cell.outputs.locator("pre").all_inner_texts() == ["<b>a</b>", "2", "b\nc"]
    expect(cell.notices).to_be_empty()


def test_stopping_also_ends_the_cells_that_wait(page, course):
    first, *_, alone, _ = open_lesson(page, course, "chaine")
    first.type("while True: pass").start()
    expect(alone.start().root).to_contain_text("En attente de Python…")
    alone.button("Arrêter").click()
    for cell in (first, alone):
        expect(cell.notices).to_have_text("L'exécution a été arrêtée.")
    expect(alone.origin).to_have_text("Résultat du cours")


def test_any_order_of_runs_gives_the_results_of_a_top_to_bottom_run(page, course):
    first, second, _, _, last = open_lesson(page, course, "chaine")
    for cell, shown in [(last, "13"), (last, "13"), (second, "[1, 2]"), (second, "[1, 2]")]:
        expect(cell.run().outputs).to_have_text(shown)
        expect(cell.origin).to_have_text("Votre résultat")
    expect(first.origin).to_contain_text("elle n'affiche rien")
    first.type("liste = [100]")
    expect(last.run().outputs).to_have_text("112")
    expect(second.outputs).to_have_text("[100, 2]")

    first.type("autre = 1")
    expect(second.run().outputs).to_contain_text("ne connaît pas « liste »")


@pytest.mark.slow
def test_going_down_the_page_runs_each_cell_once_until_a_restart(page, course):
    first, second, *_ = open_lesson(page, course, "chaine")
    first.type("import sys\nsys.runs = getattr(sys, 'runs', 0) + 1").run()
    expect(second.type("sys.runs").run().outputs).to_have_text("1")
    expect(second.run().outputs).to_have_text("2")
    page.get_by_role("button", name="Redémarrer Python").click()
    expect(second.run().outputs).to_have_text("1")


def test_a_standalone_cell_runs_alone_in_a_fresh_session(page, course):
    first, _, _, alone, _ = open_lesson(page, course, "chaine")
    first.run()
    alone.type("print('liste' in dir(), 'vu' in dir())\nvu = 1")
    for _ in range(2):
        expect(alone.run().outputs).to_have_text("False False")


def test_an_error_above_stops_the_chain_and_says_where(page, course):
    _, second, _, _, last = open_lesson(page, course, "chaine")
    second.type("liste.apend(2)")
    expect(last.run().notices).to_contain_text("la cellule 2 s'arrête sur une erreur")
    expect(second.outputs).to_contain_text("AttributeError")
    expect(last.origin).to_contain_text("périmé")
    last.button("Voir la cellule 2").click()
    expect(second.button("Exécuter")).to_be_focused()

    second.button("Réinitialiser").click()
    expect(last.run().origin).to_have_text("Votre résultat")
    expect(last.notices).to_be_empty()


def test_an_edit_makes_stale_its_own_output_and_those_that_depend_on_it(page, course):
    _, second, _, alone, last = open_lesson(page, course, "chaine")
    second.type("liste.append(3)\nliste")
    expect(second.origin).to_have_text("Résultat périmé : le code a changé.")
    expect(last.origin).to_have_text("Résultat périmé : une cellule plus haut a changé.")
    expect(alone.origin).to_have_text("Résultat du cours")

    expect(last.run().outputs).to_have_text("14")
    expect(last.origin).to_contain_text("décrit toujours le code d'origine")
    second.button("Réinitialiser").click()
    expect(second.outputs).to_have_text("[1, 2]")
    expect(second.origin).to_have_text("Résultat du cours")
    expect(last.origin).to_contain_text("une cellule plus haut a changé")


def test_run_all_runs_every_cell_or_says_where_it_stopped(page, course):
    _, second, *below = open_lesson(page, course, "chaine")
    run_all, status = (
        page.get_by_role("button", name="Tout exécuter"),
        page.locator(".lk-page-status"),
    )
    run_all.click()
    expect(status).to_have_text("Toutes les cellules ont été exécutées.", timeout=PATIENCE)
    for cell in (second, *below):
        expect(cell.origin).to_have_text("Votre résultat")
    expect(below[-1].outputs).to_have_text("13")

    second.type("oups")
    run_all.click()
    expect(status).to_contain_text("L'exécution s'est arrêtée à la cellule 2.")
