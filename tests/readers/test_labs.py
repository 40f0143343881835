"""A lab, worked in the page."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from support.computed import run_of
from support.published import LABS
from support.reading import BASE, axe_violations, cells, handed_in, needs_wheel

WORDS = "Oui, <b>*très*</b> bien.\n# Pour 5 $ ou 6 $."


def test_a_step_checks_the_readers_variables_and_never_shows_its_answer(page, course):
    page.goto(course.lesson("tp"))
    _, first, second = cells(page)
    step, following = page.locator(".lk-task").all()
    feedback = step.locator(".lk-feedback")
    assert first.text() == "# Créez moyenne.\n# À vous."

    second.type("ecarts = nottes").run()
    expect(second.notices).not_to_contain_text("encore vide")
    second.type("ecarts = [n - moyenne for n in notes]").run()
    expect(second.notices).to_contain_text("La cellule 2 est encore vide")
    first.type("moy = 1").run()
    expect(feedback).to_contain_text("Il reste à créer « moyenne »")
    first.type("moyenne = sum(notes)").run()
    expect(feedback).to_contain_text("Pas encore. Divisez par")
    expect(feedback.locator(".katex")).to_be_visible()

    step.get_by_role("button", name="Continuer avec le corrigé").click()
    second.run()
    expect(following.locator(".lk-feedback")).to_contain_text("Juste.")
    assert first.text() == "moyenne = sum(notes)"
    assert "CORRIGE" not in page.locator("article").inner_text()
    assert axe_violations(page, "article") == []

    first.type("import numpy as np\nmoyenne = np.mean(notes)").run()
    expect(feedback).to_contain_text("Juste.")
    expect(step.get_by_role("button", name="Continuer avec le corrigé")).to_be_visible()
    step.get_by_label("Est-ce bien").fill(WORDS)
    page.reload()
    expect(feedback).to_contain_text("Juste.")
    expect(step.get_by_label("Est-ce bien")).to_have_value(WORDS)

    text = "\n".join(cell.source for cell in handed_in(page).cells)
    places = [text.index(part) for part in ("np.mean(notes)", "Juste.", "Est-ce", "Oui, ")]
    assert places == sorted(places)
    assert "CORRIGE" not in text
    assert "<b>" not in text
    first.type("moyenne = 0")
    expect(feedback).to_be_empty()
    page.reload()
    expect(first.root).to_have_attribute("data-origin", "edited")
    expect(second.root).to_have_attribute("data-origin", "above")
    expect(following.locator(".lk-feedback")).to_contain_text("Juste.")
    expect(feedback).to_be_empty()


def test_an_answer_is_behind_its_fold_and_out_of_search_and_print(page, course):
    page.goto(course.lesson("tp"))
    page.get_by_text("Voir le corrigé").first.click()
    assert page.locator("article").inner_text().count("CORRIGE") == 3
    page.emulate_media(media="print")
    assert "CORRIGE" not in page.locator("article").inner_text()
    index = (course.folder / "search/search_index.json").read_text(encoding="utf-8")
    assert "Calculez" in index
    assert "CORRIGE" not in index


def mark(code):
    """FNV-1a in base 36, as the first release wrote it."""
    value = 0x811C9DC5
    for character in code:
        value = (value ^ ord(character)) * 0x01000193 % 2**32
    return np.base_repr(value, 36).lower()


def test_a_draft_that_the_first_release_kept_on_an_answer_opens_in_its_step(page, course):
    page.goto(course.lesson("tp"))
    codes = page.locator(".lk-correction .highlight code").all_text_contents()
    originals = ["notes = [8, 12, 16]", *(code.removesuffix("\n") for code in codes)]
    marks = list(map(mark, originals))
    draft = {
        "original": originals[1],
        "marks": marks,
        "at": 1,
        "format": 1,
        "source": "moyenne = 9",
    }
    key = f"lessonkit:{BASE}:draft:lecons/tp/#{marks[1]}"
    page.evaluate("([key, draft]) => localStorage.setItem(key, draft)", [key, json.dumps(draft)])
    page.reload()
    assert cells(page)[1].text() == "moyenne = 9"
    expect(page.locator(".lk-orphan, .lk-notice")).to_have_count(0)


@pytest.mark.slow
@needs_wheel("statsmodels")
@pytest.mark.parametrize("lab", LABS)
def test_a_lab_of_the_course_is_done_and_handed_in(page, site, lab):
    page.goto(site.lesson(lab))
    runnable = [cell for cell in run_of(lab).page.cells if cell.runnable]
    for cell, written in zip(cells(page), runnable, strict=True):
        if "answer" in written.tags:
            if "plt.hist(risque_bons" in written.source:
                cell.type(written.source.partition("bornes =")[0]).run()
                expect(page.locator("#exercice-histogramme")).to_contain_text("reste à tracer")
            cell.type(written.source)
        cell.run()
    checked = page.locator(".lk-task:has(.lk-cell)")
    assert checked.count() >= 5
    expect(checked.locator("[data-verdict=right]")).to_have_count(checked.count())
    notebook = handed_in(page)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any(len(output.get("data", {}).get("image/png", "")) > 5000 for output in outputs)
    assert {cell.source for cell in runnable} <= {cell.source for cell in notebook.cells}
