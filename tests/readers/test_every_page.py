import re
from urllib.parse import unquote, urldefrag, urljoin

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from support.published import ADDRESSES
from support.reading import axe_violations

RAW = re.compile(r"\\[a-zA-Z(\[]|\$\S[^$\n]*\S\$|\{\{|\?\?\?|!!!|SLOT\d|\*\*|\]\(")
PROSE = """() => {
    const copy = document.body.cloneNode(true);
    copy.querySelectorAll("pre, code, script, .lk-source").forEach((element) => element.remove());
    return copy.textContent;
}"""
UNFOLD = """() => {
    for (const fold of document.querySelectorAll("article details")) fold.open = true;
    for (const reason of document.querySelectorAll(".lk-reason")) reason.hidden = false;
}"""


@pytest.mark.parametrize(
    "address",
    [
        a if a in ("", "lecons/seuil/") else pytest.param(a, marks=pytest.mark.slow)
        for a in ADDRESSES
    ],
)
@pytest.mark.parametrize(("width", "scheme"), [(375, "dark"), (1280, "light")])
def test_a_page_is_sound_and_accessible(new_page, site, address, width, scheme):
    page = new_page(viewport={"width": width, "height": 800}, color_scheme=scheme)
    page.goto(site.url + address)
    page.evaluate(UNFOLD)
    assert not RAW.findall(page.evaluate(PROSE))
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert axe_violations(page) == []


def test_no_link_is_dead(site):
    pages = {
        a: BeautifulSoup((site.folder / a / "index.html").read_bytes(), "html.parser")
        for a in ADDRESSES
    }
    anchors = {a: {each["id"] for each in page.select("[id]")} for a, page in pages.items()}
    for address, page in pages.items():
        for link in page.select("a[href], link[href], [src]"):
            target, anchor = urldefrag(urljoin(site.url + address, link.get("href") or link["src"]))
            if target.startswith(site.url):
                path = unquote(target.removeprefix(site.url))
                assert path in pages or (site.folder / path).is_file(), (address, path)
                assert not anchor or unquote(anchor) in anchors[path], (address, path, anchor)


def test_the_course_has_sixty_exercises_of_three_kinds(site):
    pages = [(site.folder / a / "index.html").read_text(encoding="utf-8") for a in ADDRESSES]
    kinds = [re.findall(r'data-kind="(\w+)"', page) for page in pages]
    assert sum(map(len, kinds)) >= 60
    assert {kind for page in kinds for kind in page} == {"choice", "numeric", "code"}


@pytest.mark.parametrize(
    ("query", "lesson"),
    [
        ("desequilibre", "desequilibre"),
        ("DÉSÉQUILIBRE", "desequilibre"),
        ("échantillon flatteur", "seuil"),
    ],
)
def test_search_ignores_accents_and_apostrophes(page, site, query, lesson):
    site.requests.clear()
    page.goto(site.url, wait_until="networkidle")
    assert not site.requested("search_index")
    page.get_by_role("textbox", name="Rechercher").press_sequentially(query)
    expect(page.locator(f".md-search-result__link[href*='lecons/{lesson}/']").first).to_be_visible()


def test_controls_work_once_after_going_back(page, site):
    page.goto(site.url)
    page.locator(".lk-path").get_by_role("link", name="SMOTE").click()
    page.locator(".md-footer__link--next").click()
    page.go_back()
    steps = page.locator(".lk-steps").first
    texts = steps.evaluate("control => JSON.parse(control.dataset.control).texts")
    steps.get_by_role("button", name="Suivant").click()
    expect(steps.locator(".lk-value")).to_have_text(texts[1])
    assert not RAW.findall(page.evaluate(PROSE))


def test_a_term_shows_its_definition(page, site):
    page.goto(site.lesson("seuil"))
    page.locator(".lk-term", has_text="rappel").first.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Parmi les cas réellement positifs")


def test_a_downloaded_notebook_installs_from_where_the_site_really_is(page, site):
    page.goto(site.lesson("seuil"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Carnet Jupyter").click()
    assert download.value.suggested_filename == "seuil.ipynb"
    assert f"{site.url}carnets/logitlab-" in download.value.path().read_text(encoding="utf-8")
