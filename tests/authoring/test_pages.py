"""What authors write, and the pages that come of it."""

import json
import re
import unicodedata

import pytest
from bs4 import BeautifulSoup

from support.scratch import Scratch

NAV = "\nnav: [index.md, glossaire.md, lecons/propre.md]"
PLAIN = """# ---
# givens: [0.5]
# ---

# %% [markdown]
# # Un été
#
# Déjà {{ 1 + 1 }} « œufs » à 5 €.

# %%
print("été")
"""

RICH = r"""md:# La constante $\beta_0$

## Le rôle de $z^2$

Cela coûte 5 $ ou 10 $, soit {{ part:.1% }} ou $\frac{{{ a }}}{{{ b }}} = {{ part:.2f }}$ ; {{ 12345 }} fois.
Puis 3 $. Et ($x$), ou $$y$$ ici :
$$P(S^+ > S^-)$$
Voilà : $\frac{{ 4 * b + a }}{{ 10 * b }} + 2^{{ 10 * a }}$.

$$\begin{aligned} a &= \textcolor{blue}{b} \\ c &< \boxed{5 %} \end{aligned}$$

| Nom | Formule |
|---|---|
| cote | $p/(1-p)$ |

??? tip "Indice"
    Pensez à $e^z$.

=== "Un"
    Le code `{{ x }} $a$` reste tel quel.

=== "Deux"
    [Voir](propre.md)."""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = Scratch(tmp_path_factory.mktemp("pages"))
    course.write("lessons/propre.py", PLAIN)
    course.write("lessons/bom.py", PLAIN.encode("utf-8-sig"))
    course.write("lessons/crlf.py", PLAIN.replace("\n", "\r\n"))
    course.write("lessons/ansi.py", PLAIN.encode("windows-1252"))
    course.write("lessons/mac.py", unicodedata.normalize("NFD", PLAIN).replace("# D", "#\u00a0D"))
    course.write("lessons/serre.py", PLAIN.replace("{{ 1 + 1 }}", "{{1 + 1}}"))
    course.write("lessons/déjà vu.py", PLAIN)
    course.write("lessons/outils.py", "def triple(x):\n    return 3 * x\n")
    course.lesson("riche", '# %% tags=["hide"]\na, b = 1, 8\npart = a / b\nprint("secret")', RICH)
    course.lesson(
        "sorties",
        "md:# Sorties\n\nAvec `x ** 2`, la prévalence, puis encore la prévalence.",
        'from outils import triple\nprint("<b>", triple(2))',
        'import pandas as pd\npd.DataFrame({"<i>x</i>": [1.5]})',
        '# %% tags=["warns"]\nimport warnings\nwarnings.warn("voulu")',
        '# %% tags=["raises"]\n1 / 0',
    )
    course.write(
        "docs/glossaire.md",
        "# G\n\nPrévalence (*base rate*) { #prev }\n:   Une *part*, `x ** 2. * y_1_`. Suite.\n",
    )
    course.write(
        "docs/index.md",
        "# Accueil\n\n```python run hide-code\nfrom logitlab import charts\nn = 7\n"
        "charts.roc([0, 1], [0.2, 0.8])\n```\n\nIl y en a {{ n }}.\n",
    )
    course.write(
        "mkdocs.yml",
        course.read("mkdocs.yml") + NAV,
    )
    done = course.build()
    assert done.returncode == 0, done.stdout
    return course


def article(course, name):
    page = BeautifulSoup(course.page(name), "html.parser").article
    page.select_one(".lk-downloads").decompose()
    return page


@pytest.mark.parametrize("name", ["bom", "crlf", "ansi", "mac", "serre", "déjà vu"])
def test_a_file_gives_the_same_page_however_it_was_saved(built, name):
    assert "Déjà 2 «\u00a0œufs\u00a0» à 5 €." in article(built, "propre").text
    assert str(article(built, name)) == str(article(built, "propre"))


def test_a_helper_is_imported_and_is_no_page(built):
    assert "<b> 6" in article(built, "sorties").select_one(".lk-outputs").text
    assert not (built.root / "site/lecons/outils").exists()


def test_maths_is_rendered_everywhere_with_mathml(built):
    page = article(built, "riche")
    for place in ("h1", "h2", "td", "details"):
        assert page.select(f"{place} .katex math"), place
    assert len(page.select(".katex-display")) == 2
    assert not re.search(r"\\[a-z(\[]", BeautifulSoup(built.page("riche"), "html.parser").body.text)


def test_maths_in_a_heading_reaches_the_contents_the_title_and_the_search_as_maths(built):
    page = BeautifulSoup(built.page("riche"), "html.parser")
    assert page.select(".md-nav--secondary .katex")
    assert page.title.text.startswith("La constante β0")
    index = json.loads(built.read("site/search/search_index.json"))
    assert not [entry for entry in index["docs"] if "\\" in entry["title"] + entry["text"]]


def test_prices_and_code_stay_text(built):
    page = article(built, "riche")
    assert "Cela coûte 5 $ ou 10 $, soit 12,5\u00a0%" in page.text
    assert "Puis 3 $. Et (" in page.text
    assert page.text.count("$") == 5
    assert page.select_one(".tabbed-set code").text == "{{ x }} $a$"


def test_values_stand_in_sentences_and_formulas(built):
    page = article(built, "riche")
    assert page.select_one("p math").text == "18=0,13"
    assert "12\u202f345 fois" in page.text


def test_a_value_is_a_whole_argument_to_tex(built):
    formula = article(built, "riche").find("mn", string="33").find_parent("math")
    assert [each.text for each in formula.select("mfrac > *, msup > *")] == ["33", "80", "2", "10"]


def test_a_hidden_cell_shows_nothing(built):
    assert "secret" not in built.page("riche")


def test_a_data_frame_is_a_table_whose_text_stays_text(built):
    assert article(built, "sorties").select(".dataframe th")[1].text == "<i>x</i>"


def test_an_announced_warning_or_error_is_shown_with_its_line(built):
    warning, error = article(built, "sorties").select(".lk-problem")
    assert "cellule 3, ligne 2" in warning.text
    assert "Ce calcul divise par zéro" in error.text


def test_the_first_use_of_a_term_links_to_the_glossary(built):
    [link] = article(built, "sorties").select(".lk-term")
    assert link["href"] == "../../glossaire/#prev"
    assert link["title"] == "Une part, x ** 2. * y_1_. En anglais\u00a0: base rate."


def test_a_markdown_page_shows_figures_and_values(built):
    page = BeautifulSoup(built.read("site/index.html"), "html.parser").article
    assert "AUC de 1,000" in page.select_one(".lk-plot")["aria-label"]
    assert "Il y en a 7." in page.text


def test_a_lesson_missing_from_the_navigation_is_listed_at_its_end(built):
    navigation = BeautifulSoup(built.page("propre"), "html.parser").select_one(".md-nav--primary")
    assert "Sorties" in navigation.text.partition("Autres leçons")[2]
