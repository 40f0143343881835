"""A reader's work: kept, handed in, moved to another device, and erased."""

import base64
import io
import json

from matplotlib.image import imread
from playwright.sync_api import expect

from support.cell_course import write_second_edition
from support.reading import cells, code_exercise, downloaded, give, handed_in

STORED = "Object.entries(localStorage).filter(([key]) => key.startsWith('lessonkit')).sort()"
CHART = "from logitlab import charts\nprint('à moi')\ndisplay(charts.roc([0, 1], [0, 1]))\n1 / 0"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def answer(page, course, code="print('à moi')"):
    page.goto(course.lesson("questions"))
    cells(page)[0].type(code)
    page.get_by_label("Somme").fill("4")
    page.get_by_label("Somme").press("Enter")
    page.get_by_label("Le bon").check()
    page.locator("#exercice-choix").get_by_role("button").click()
    expect(page.locator("#exercice-choix")).to_contain_class("lk-solved")


def exported(page, course):
    page.goto(course.url)
    return downloaded(page, button(page, "Exporter mon travail"))[1]


def imports(page, content, told):
    give(page, button(page, "Importer"), "travail.json", content)
    expect(page.locator(".lk-work-status")).to_contain_text(told)


def test_answers_and_outputs_survive_a_reload_and_go_into_the_notebook(page, course):
    answer(page, course, CHART)
    cells(page)[0].run()
    code_exercise(page, "cote").type("def cote(p): return p")
    page.reload()
    first = cells(page)[0]
    expect(first.origin).to_contain_text("Votre résultat")
    expect(first.outputs.locator(".lk-chart path[d]").first).to_be_attached()
    expect(page.get_by_label("Somme")).to_have_value("4")
    expect(page.get_by_label("Le bon")).to_be_checked()
    expect(page.locator("[data-verdict=right]")).to_have_count(2)

    notebook = handed_in(page)
    printed, picture, error = next(cell for cell in notebook.cells if cell.source == CHART).outputs
    assert (printed.text, error.ename) == ("à moi\n", "ZeroDivisionError")
    pixels = imread(io.BytesIO(base64.b64decode(picture.data["image/png"])))
    assert (abs(pixels[..., :3] - [0, 0.447, 0.698]).sum(axis=2) < 0.05).sum() > 1000  # the curve
    text = "\n".join(cell.source for cell in notebook.cells)
    for part in ("**4** *Juste.", "option 1. Le bon", "def cote(p): return p", course.url):
        assert part in text

    page.get_by_label("Somme").fill("5")
    page.get_by_label("Le mauvais").check()
    expect(page.locator("[data-verdict]")).to_have_count(0)


def test_work_can_be_handed_in_when_the_network_has_gone(page, course, watch):
    answer(page, course)
    watch.expect("vierge")
    course.broken["vierge"] = 503
    assert "print('à moi')" in [cell.source for cell in handed_in(page).cells]
    expect(page.locator(".lk-downloads")).to_contain_text("que votre travail")


def test_one_file_moves_all_the_work_and_loses_nothing_that_is_there(new_page, course):
    home, school = new_page(), new_page()
    answer(home, course)
    cells(home)[0].run()
    home.goto(course.lesson("tp"))
    home.get_by_label("Est-ce bien").fill("À la maison.")
    backup = exported(home, course)

    school.goto(course.lesson("tp"))
    school.get_by_label("Est-ce bien").fill("En classe.")
    school.goto(course.lesson("questions"))
    cells(school)[0].type("print('en classe')")
    school.get_by_label("Produit").fill("6")
    school.goto(course.url)
    imports(school, backup, "juste au-dessus")
    imports(school, backup, "fichier est déjà ici")
    school.goto(course.lesson("tp"))
    expect(school.get_by_label("Est-ce bien")).to_have_value("En classe.\n\nÀ la maison.")
    school.goto(course.lesson("questions"))
    assert cells(school)[0].text() == "print('en classe')"
    expect(school.locator(".lk-orphan:has(+ .lk-cell)")).to_contain_text("print('à moi')")
    expect(cells(school)[0].outputs).not_to_contain_text("à moi")
    assert [school.get_by_label(label).input_value() for label in ("Somme", "Produit")] == [
        "4",
        "6",
    ]
    expect(school.locator("#exercice-choix")).to_contain_class("lk-solved")

    home.on("dialog", lambda dialog: dialog.accept())
    button(home, "Tout effacer").click()
    expect(home.locator(".lk-work-status")).to_contain_text("effacé")
    button(home, "Exporter mon travail").click()
    expect(home.locator(".lk-work-status")).to_contain_text("Aucun travail")
    imports(home, backup, "est importé")
    home.goto(course.lesson("questions"))
    expect(cells(home)[0].outputs).to_have_text("à moi")


def test_a_wrong_file_is_refused_by_its_cause_and_changes_nothing(page, course):
    answer(page, course)
    stored, backup = page.evaluate(STORED), exported(page, course)
    imports(page, b"a;b\n1;2", "n'est pas un fichier donné")
    imports(page, b'{"nbformat": 4}', "est un carnet")
    imports(page, backup[:-9], "incomplet")
    imports(page, backup.replace(b'"format":1', b'"format":2', 1), "plus récente")
    imports(page, backup.replace(b'"format":1', b'"format":null', 1), "est abîmé")
    imports(page, backup.replace(b'"answer:', b'"autre:', 1), "est abîmé")
    assert page.evaluate(STORED) == stored


def test_an_imported_output_runs_no_script_and_calls_no_other_site(page, course):
    answer(page, course)
    backup = json.loads(exported(page, course))
    html = '<b>vu</b><img src="http://elsewhere.invalid/a" onerror="window.ran = 1">'
    [key] = [key for key in backup["records"] if key.startswith("draft:")]
    output = {"output_type": "display_data", "data": {"text/html": html}}
    backup["outputs"][key] = {"format": 1, "marks": [], "outputs": [output], "complete": True}
    imports(page, json.dumps(backup).encode(), "déjà ici")
    page.goto(course.lesson("questions"))
    expect(cells(page)[0].outputs).to_have_text("vu")
    assert page.locator("[onerror], article img[src]").count() == 0


def test_a_renamed_lesson_keeps_its_drafts_answers_and_progress(page, course, build_course):
    answer(page, course)
    course.folder = build_course("second-edition", write_second_edition)
    page.goto(course.lesson("simple"))
    assert cells(page)[0].text() == "print('bonjour')"
    page.goto(course.lesson("renommee"))
    assert cells(page)[0].text() == "print('à moi')"
    expect(page.get_by_label("Somme")).to_have_value("4")
    expect(page.locator("#exercice-choix")).to_contain_class("lk-solved")
