"""« Vos données », from a reader's table to its report."""

import csv
import io
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from logitlab import datasets
from logitlab.yourdata.reader import MAX_BYTES
from support.reading import PATIENCE, Watch, axe_violations
from support.tables import FRENCH_EXCEL, clients

PHONE = {"width": 375, "height": 800}
TABLE_4_3 = [
    ["Ordonnée à l'origine", "−10,8690", "0,4923", "< 0,0001"],
    ["student = Yes", "−0,6468", "0,2363", "0,0062"],
    ["balance", "0,0057", "2,3 × 10⁻⁴", "< 0,0001"],
    ["income", "3,0 × 10⁻⁶", "8,2 × 10⁻⁶", "0,7115"],
]


class Reader:
    def __init__(self, page, site):
        self.page = page
        page.goto(f"{site.url}vos-donnees/")
        self.form, self.report, self.failure = map(self.part, ("settings", "report", "failure"))

    def part(self, name):
        return self.page.locator(f"[data-part={name}]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def give(self, table, name="clients.csv"):
        if isinstance(table, pd.DataFrame):
            table = table.to_csv(index=False).encode()
        with self.page.expect_file_chooser() as chooser:
            self.button("Choisir un fichier").click()
        chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": table})
        return self

    def paste(self, text):
        self.page.get_by_label("Ou collez").fill(text)
        self.button("Lire le tableau collé").click()
        return self

    def analyse(self):
        self.button("Analyser").click()
        expect(self.report.get_by_role("heading", level=2)).to_be_focused(timeout=PATIENCE)
        return self

    def coefficients(self):
        rows = self.report.get_by_role("table", name="Coefficients").locator("tbody tr")
        return [row.replace("\u00a0", " ").split("\t") for row in rows.all_inner_texts()]

    def links(self, diagnosis):
        links = self.report.locator(".lk-warning", has_text=diagnosis).get_by_role("link")
        return links.evaluate_all("links => links.map(link => link.href)")

    def download(self, name):
        with self.page.expect_download() as download:
            self.button(name).click()
        return Path(download.value.path()).read_bytes()

    def predictions(self):
        text = self.download("Télécharger les prédictions").decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text), delimiter=";"))

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.fixture(scope="module")
def shared_tab(browser, site):
    """Python starts once, and each table follows another, as in a reader's visit."""
    watch = Watch()
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(locale="fr-FR", viewport=PHONE, permissions=permissions) as context:
        context.set_default_timeout(PATIENCE)
        watch.attach(context)
        yield Reader(context.new_page(), site), watch


@pytest.fixture
def reader(shared_tab):
    reader, watch = shared_tab
    yield reader
    assert watch.problems() == []


def test_the_example_gives_islr_table_4_3_from_the_keyboard(reader):
    reader.button("Essayer avec l'exemple").press("Enter")
    expect(reader.form.get_by_role("heading")).to_be_focused(timeout=PATIENCE)
    reader.page.keyboard.press("Tab")
    expect(reader.page.get_by_label("Variable cible")).to_be_focused()
    expect(reader.page.get_by_label("Variable cible")).to_have_value("default")
    reader.button("Analyser").press("Enter")
    expect(reader.report.get_by_role("heading", level=2)).to_be_focused(timeout=PATIENCE)
    assert reader.coefficients() == TABLE_4_3
    assert not reader.scrolls_sideways()
    for scheme in ("slate", "default"):
        reader.page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
        reader.page.wait_for_function("!document.getAnimations().length")
        assert axe_violations(reader.page, "article") == []


def test_default_saved_by_french_excel_gives_the_same_table(reader):
    saved = io.BytesIO()
    frame = pd.read_csv(datasets.path("default")).rename(columns={"default": "défaut"})
    frame.to_csv(saved, index=False, float_format=french_amount, **FRENCH_EXCEL)
    assert b";44\xa0361,63" in saved.getvalue()
    assert reader.give(saved.getvalue()).analyse().coefficients() == TABLE_4_3


def french_amount(value):
    return f"{value:,.2f}".replace(",", "\u00a0").replace(".", ",")


def test_pasted_cells_give_a_report_that_the_copied_code_gives_again(reader, tmp_path, monkeypatch):
    reader.paste(clients().to_csv(index=False, sep="\t", decimal=",")).analyse()
    (tmp_path / "tableau-colle.csv").write_bytes(reader.download("Télécharger le tableau"))
    reader.button("Copier le code").click()
    expect(reader.part("copied")).to_have_text("Code copié.")
    monkeypatch.chdir(tmp_path)
    exec(reader.page.evaluate("navigator.clipboard.readText()"), names := {})
    shown = [float(row[1].replace(",", ".").replace("−", "-")) for row in reader.coefficients()]
    assert shown == pytest.approx([names["ordonnee"], *names["coefficients"]], abs=5e-5)


def test_a_dropped_file_is_read(reader):
    dropped = reader.page.evaluate_handle(
        """text => {
            const data = new DataTransfer();
            data.items.add(new File([text], "déposé.csv"));
            return data;
        }""",
        clients(50).to_csv(index=False),
    )
    reader.part("drop").dispatch_event("drop", {"dataTransfer": dropped})
    expect(reader.form).to_contain_text("« déposé.csv » : 50 lignes", timeout=PATIENCE)


def test_the_threshold_moves_the_matrix_and_the_exported_decisions(reader):
    reader.give(clients()).analyse()
    matrix = reader.report.locator(".matrix tbody b")
    before = matrix.all_inner_texts()
    reader.report.get_by_role("slider").fill("0.2")
    header, *rows = reader.predictions()
    pairs = [(row[1], row[3]) for row in rows]
    counts = [str(pairs.count((a, b))) for a in ("non", "oui") for b in ("non", "oui")]
    assert header[3] == "décision au seuil de 0,2"
    assert before != counts == matrix.all_inner_texts()


def test_the_readers_words_stay_text(reader):
    names, levels = ["<b>x</b>", "$x$ **a**", "=1+1"], ["<img src=x>", "**b**" + "b" * 80]
    frame = clients().replace({"oui": "@<i>oui</i>", "non": "**non**", "Nord": levels[0]})
    frame = frame.replace("Île", levels[1]).set_axis(names, axis=1)
    reader.give(frame, name="<u>f.csv").analyse()
    for text in (*names, *levels, "@<i>oui</i>", "**non**", "<u>f.csv"):
        expect(reader.part("sections")).to_contain_text(text)
    expect(reader.part("name")).to_have_text(names)
    page = reader.part("page")
    expect(page.locator("img, i, u, .katex")).to_have_count(0)
    assert not {"x", "a", "b", "non"} & set(page.locator("b").all_text_contents())
    assert not reader.scrolls_sideways()
    header, *rows = reader.predictions()
    assert header[1] == "'=1+1"
    assert {row[1] for row in rows} == {"'@<i>oui</i>", "**non**"}


@pytest.mark.parametrize(
    ("change", "diagnosis", "lesson"),
    [
        (lambda x: x.assign(fuite=x["défaut"]), "Séparation", "vraisemblance"),
        (lambda x: x.assign(centimes=100 * x["solde"]), "Colinéarité", "encodage"),
        (lambda x: x.assign(id=np.arange(200)), "identifiant", "encodage"),
        (lambda x: x.head(30), "règle d'usage", "desequilibre"),
        (lambda x: x.drop(columns="défaut"), "a 3 classes", "multiclasse"),
    ],
    ids=["separation", "collinearity", "identifier", "few events", "three classes"],
)
def test_a_diagnosis_links_to_its_lesson(reader, site, change, diagnosis, lesson):
    reader.give(change(clients())).analyse()
    assert reader.links(diagnosis) == [site.lesson(lesson)]


def test_a_small_sample_gets_its_report_and_its_dropped_row_is_told(reader):
    reader.paste("x;y\n1;non\n2;oui\n3;non\n;oui\n4;non\n5;oui\n6;oui\n").analyse()
    expect(reader.report).to_contain_text("1 ligne écartée sur 7")
    expect(reader.report).to_contain_text("doivent beaucoup au hasard")
    expect(reader.report.get_by_role("slider")).to_be_visible()
    reader.paste("x;y\n1;non\n2;oui\n4;non\n").analyse()
    expect(reader.report).to_contain_text("ne compte qu'une ligne")
    assert (len(reader.coefficients()), len(reader.predictions())) == (2, 4)


def test_a_report_says_when_its_settings_have_changed_and_goes_with_its_file(reader):
    reader.give(clients().assign(agence=[1, 2, 2, 3] * 50)).analyse()
    before, stale = reader.coefficients(), reader.part("stale")
    for positive, differs in (("non", True), ("oui", False), ("non", True)):
        reader.page.get_by_label("Classe positive").select_option(positive)
        expect(stale).to_be_visible(visible=differs)
    reader.button("Mettre à jour").click()
    expect(stale).to_be_hidden(timeout=PATIENCE)
    assert reader.coefficients()[1][1] == f"−{before[1][1]}"

    reader.button("Tout décocher").click()
    reader.button("Analyser").click()
    expect(reader.failure).to_contain_text("au moins une variable explicative")
    expect(stale).to_be_visible()
    reader.page.get_by_label("Variable cible").select_option("région")
    reader.page.get_by_role("checkbox", name="agence", exact=True).check()
    reader.page.get_by_label("désignent des catégories").locator("visible=true").check()
    names = [row[0] for row in reader.analyse().coefficients()[1:]]
    assert names == ["défaut = oui", "agence = 1", "agence = 3"]

    reader.give(b"PK\x03\x04", name="classeur.xlsx")
    expect(reader.failure).to_contain_text("Ce fichier est un classeur")
    expect(reader.report).to_be_hidden()
    expect(reader.form).to_be_hidden()


def test_pasted_text_is_kept_and_says_when_it_is_not_the_table_on_show(reader):
    text = "x;y\n1;non\n2;oui\n4;non\n"
    reader.paste(text).analyse()
    expect(reader.part("pasted")).to_have_value(text)
    expect(reader.part("unread")).to_be_hidden()
    reader.part("pasted").press_sequentially("5;oui")
    expect(reader.part("unread")).to_be_visible()


def test_an_ambiguous_number_offers_both_decimal_signs(reader):
    reader.paste("x;y\n1,234;non\n2,500;oui\n3,750;non\n")
    expect(reader.part("question")).to_contain_text("« 1,234 » est ambigu", timeout=PATIENCE)
    for sign, reading in (("La virgule", "de 1,234 à 3,75"), ("Le point", "de 1 234 à 3 750")):
        reader.button(sign).click()
        expect(reader.form).to_contain_text(reading)


def test_too_many_rows_are_refused(reader):
    reader.give(b"x;y\n" + b"1;a\n" * 200_001)
    expect(reader.failure).to_contain_text("limite de 200 000 lignes", timeout=PATIENCE)


@pytest.mark.slow
def test_a_long_analysis_shows_its_progress_and_can_be_stopped(reader):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(10_000, 50)).round(2))
    reader.give(frame.add_prefix("x").assign(y=np.arange(10_000) % 3 == 0))
    reader.button("Analyser").click()
    expect(reader.part("step")).to_have_text(re.compile("Ajustement|Validation|Comparaison"))
    reader.button("Arrêter").press("Enter")
    expect(reader.failure).to_contain_text("arrêtée")
    expect(reader.button("Réessayer")).to_be_focused()
    reader.button("Tout décocher").click()
    reader.page.get_by_role("checkbox", name="x7", exact=True).check()
    assert reader.analyse().coefficients()[1][0] == "x7"


def test_a_file_too_large_is_refused_before_python_is_downloaded(page, site, tmp_path):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    reader = Reader(page, site)
    expect(reader.part("size")).to_have_text(re.compile(r"\d,\d\sMo"))
    reader.part("file").set_input_files(tmp_path / "large.csv")
    expect(reader.failure).to_contain_text("limite de 50 Mo")
    assert not [url for url in requests if "assets/python" in url]


@pytest.mark.slow
def test_a_broken_download_is_retried_and_requests_only_name_the_sites_files(page, site, watch):
    watch.expect("Failed to load resource")
    requests = []
    page.context.on("request", lambda request: requests.append(request))
    page.context.route("**/assets/python/numpy.*", lambda route: route.abort())
    reader = Reader(page, site).give(clients())
    expect(reader.failure).to_contain_text("téléchargement de Python a échoué", timeout=PATIENCE)
    page.context.unroute("**/assets/python/numpy.*")
    reader.button("Réessayer").click()
    assert len(reader.analyse().predictions()) == 201

    sent = [request for request in requests if not request.url.startswith(("blob:", "data:"))]
    assert {(request.method, request.post_data) for request in sent} == {("GET", None)}
    paths = [request.url.removeprefix(site.url) for request in sent]
    assert [path for path in paths if not (site.folder / path).exists()] == []
    assert [path for path in paths if re.search("python/(pandas|scipy|scikit|.*-rest)", path)] == []


@pytest.mark.parametrize("missing", ["JavaScript", "WebAssembly"])
def test_a_browser_that_cannot_run_python_is_told_so(new_page, site, missing):
    page = new_page(java_script_enabled=missing != "JavaScript")
    page.add_init_script("delete globalThis.WebAssembly")
    reader = Reader(page, site)
    expect(page.get_by_text("a besoin de JavaScript et de WebAssembly")).to_be_visible()
    expect(reader.part("pick")).to_be_hidden()
