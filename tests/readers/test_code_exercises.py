"""Code exercises, through the real grader."""

import pytest
from playwright.sync_api import expect

from support.reading import PATIENCE, code_exercise


def test_each_kind_of_answer_gets_its_verdict(page, course):
    page.goto(course.lesson("exercice"))
    exercise = code_exercise(page, "cote")

    def check(body):
        return exercise.type(f"def cote(p):\n    {body}").run().feedback

    expect(exercise.run().feedback).to_contain_text("ne renvoie rien")
    expect(check("return 0.25")).to_contain_text("toujours le même résultat")
    expect(check("return q")).to_contain_text("s'arrête sur une erreur")
    expect(exercise.outputs).to_contain_text("votre code, ligne 2")
    expect(check("return (1 - p) / p")).to_contain_text("Pas encore. Divisez p par")
    expect(exercise.feedback.locator(".katex")).to_be_visible()
    expect(exercise.root).not_to_contain_class("lk-solved")

    expect(check("return p / (1 - p)")).to_contain_text("Juste.")
    expect(exercise.root).to_contain_class("lk-solved")
    exercise.type("def cote(p): return 0")
    expect(exercise.feedback).to_be_empty()


@pytest.mark.slow
def test_an_endless_answer_can_be_stopped_kept_and_reset(page, course):
    page.goto(course.lesson("exercice"))
    exercise = code_exercise(page, "cote")
    starter, endless = exercise.text(), "def cote(p):\n    while True: pass"
    exercise.type(endless).start()
    expect(exercise.root.locator(".lk-status")).to_contain_text("Exécution…", timeout=PATIENCE)
    exercise.button("Arrêter").click()
    expect(exercise.notices).to_have_text("L'exécution a été arrêtée.")

    page.reload()
    assert exercise.text() == endless
    exercise.button("Réinitialiser").click()
    assert exercise.text() == starter
    expect(exercise.replace("...", "return p / (1 - p)").run().feedback).to_contain_text("Juste.")
