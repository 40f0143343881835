"""The course's two experiments really recompute, on the light tier."""

import re

import pytest
from playwright.sync_api import expect

from logitlab import comparison, datasets, metrics, validation
from support.reading import cells, experiment, needs_wheel

FULL_TIER = r"(?i)assets/python/(pandas|scipy|scikit|matplotlib)"


def matrix(cell):
    """VP, FN, FP and VN."""
    counts = cell.outputs.locator(".matrix tbody td").all_inner_texts()
    found = {re.search("[VF][PN]", text)[0]: int(re.search(r"\d+", text)[0]) for text in counts}
    return [found[name] for name in ("VP", "FN", "FP", "VN")]


def test_the_threshold_experiment_gives_the_lessons_figures_then_follows_an_edit(page, site):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(site.lesson("seuil"))
    cell = experiment(page)
    built = cell.outputs.inner_text()
    expect(cell.run().origin).to_have_text("Votre résultat")
    assert matrix(cell) == [286, 47, 40, 460]
    assert cell.outputs.inner_text() == built
    expect(cell.outputs.locator(".lk-chart")).to_be_visible()

    cell.replace("seuil = 0.5", "seuil = 0.75").run()
    assert matrix(cell) == [243, 90, 19, 481]
    expect(cell.origin).to_contain_text("Le texte de la leçon décrit toujours le code d'origine.")
    assert not [url for url in requests if re.search(FULL_TIER, url)]


def scores(cell):
    """Each measure of the SMOTE experiment, without and with the method."""
    rows = [row.split("\t") for row in cell.outputs.locator("tbody tr").all_inner_texts()]
    return {
        name: [float(re.sub(r"[\s%]", "", value).replace(",", ".")) for value in values]
        for name, *values in rows
    }


def test_the_smote_experiment_gives_the_lessons_figures_then_follows_k(page, site):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(site.lesson("smote"))
    cell = experiment(page)
    built = cell.outputs.inner_text()
    expect(cell.run().origin).to_have_text("Votre résultat")
    assert cell.outputs.inner_text() == built
    five = scores(cell)
    assert five["AUC"] == pytest.approx([0.95, 0.95], abs=0.01)
    assert five["Score de Brier"] == pytest.approx([0.02, 0.09], abs=0.01)
    assert five["Risque moyen"] == pytest.approx([3, 19], abs=1)

    three = scores(cell.replace("k = 5", "k = 3").run())
    X, y = datasets.load("default")
    X_fit, X_test, y_fit, y_test = validation.split(X, y, seed=0)
    risk = comparison.fit_with("smote", X_fit, y_fit, k=3, seed=0).probability(X_test)
    assert three["Score de Brier"][1] == round(metrics.brier(y_test, risk), 4)
    assert three != five
    assert all(three[name][0] == five[name][0] for name in five)
    assert not [url for url in requests if re.search(FULL_TIER, url)]


@pytest.mark.slow
@needs_wheel("scikit-learn")
def test_a_scikit_learn_cell_gives_its_built_output_then_explains_a_convergence_warning(page, site):
    page.goto(site.lesson("seuil"))
    cell = next(cell for cell in cells(page) if "TunedThresholdClassifierCV" in cell.text())
    built = cell.outputs.inner_text()
    expect(cell.run().origin).to_have_text("Votre résultat")
    assert cell.outputs.inner_text() == built

    line = "modele = LogisticRegression(max_iter=1).fit(X, defaut)"
    cell.type(f"from sklearn.linear_model import LogisticRegression\n{line}").run()
    warning = cell.outputs.locator(".lk-warning")
    expect(warning.locator(".lk-place")).to_contain_text(f"ligne 2{line}")
    expect(warning).to_contain_text("avant d'avoir convergé")
    expect(warning.get_by_role("link")).to_have_attribute("href", "../../lecons/scikit-learn/")
