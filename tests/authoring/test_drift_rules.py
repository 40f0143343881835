import pytest

from lessonkit.drift.by_hand import typed_results
from lessonkit.drift.settings import by_setting
from lessonkit.drift.trees import same_line
from lessonkit.source.page import Cell, Page


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("0.9610150150150151", "0.961015015015015"),
        ("[0.00012345  1.5]", "[0.00012346 1.5]"),
        ("1.1102230246251565e-16", "0.0"),
        ("-0.000", "0.000"),
        ("~ x 1234.5678 0", "~ x 1234.5681 1e-12"),
    ],
)
def test_noise_is_not_drift(old, new):
    assert same_line(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("286", "287"),
        ("10000000", "10000001"),
        ("85,89 %", "85,88 %"),
        ("0,05", "0,5"),
        ("1234.5678", "1234.5679"),
        ("0.9610150150150151", "0.9610250150150151"),
        ("1.2345678901e-30", "0.5"),
        ("3.2123456789e-12", "7.9123456789e-45"),
        ("hausse", "baisse"),
        ("~ x 0.5", "~ x 0.50001"),
        ("~ x 0.5 0.6", "~ x 0.5"),
    ],
)
def test_a_count_a_word_or_a_rounded_number_may_not_move(old, new):
    assert not same_line(old, new)


def test_noise_does_not_make_a_piece_depend_on_a_control():
    controls = [{"label": "A", "texts": ["0", "1"]}, {"label": "B", "texts": ["x", "x"]}]
    views = [{"calm": 1e-12 * rank, "moving": rank % 2} for rank in range(4)]
    assert by_setting(views, controls) == {"calm": 0, "moving": {"@ B x (1)": 0, "@ B x (2)": 1}}


def found(prose="", code="", givens=(), tag="hide-code"):
    cells = Cell("code", code, 1, frozenset([tag])), Cell("prose", prose, 1)
    page = Page("a", "a.py", "a.md", prose, cells, {"givens": list(givens)})
    return [message.split("« ")[1].split(" »")[0] for message in typed_results(page)]


@pytest.mark.parametrize(
    ("prose", "number"),
    [
        ("vaut 0,86.", "0,86"),
        ("vaut 0.86", "0.86"),
        ("vaut 86%", "86%"),
        ("vaut 86\u00a0%", "86\u00a0%"),
        ("vaut 86 pour cent", "86 pour cent"),
        (r"$86\,\%$", r"86\,\%"),
        ("$a < 0,86 > b$", "0,86"),
        ("[vaut 0,86](a.md)", "0,86"),
        ("vaut **89** %", "89** %"),
        (r"$89 \text{ \%}$", r"89 \text{ \%"),
        ("vaut _0,96_", "0,96"),
        ("vaut 12 ‰", "12 ‰"),
        ("$10^{-5}$", "10^{-5}"),
        ("Par exemple 2.35", "2.35"),
        ("vaut .92", ".92"),
        ("vaut 3e-5", "3e-5"),
        ("vaut 3 × 10⁻⁵", "3 × 10⁻⁵"),
        (r"$3 \times 10^{-5}$", r"3 \times 10^{-5}"),
        ("## Une AUC de 0.96", "0.96"),
        ("## 3,1 fois plus", "3,1"),
        ("section 4.3, soit 0.96", "0.96"),
        ("{{ 0.97:.2f }}", "0.97"),
        ("{{ round(-0.97, 2) }}", "0.97"),
        ("{{ 286 }}", "286"),
        ('{{ "0,97" }}', "0,97"),
    ],
)
def test_a_typed_number_is_found(prose, number):
    assert found(prose) == [number]


@pytest.mark.parametrize(
    "prose",
    [
        "{{ p:.2f }}",
        "`C=0.1`",
        "[lien](https://doi.org/10.1613/jair.953)",
        "$(0, 1)$",
        "3.0.2",
        "{{ 20 / (20 + 140):.3f }}",
        "## 3.1 Le seuil",
        "Voir la section 4.3.",
        "les tableaux 4.1 à 4.3",
        "§ 2.10",
        "### 2.4.1 Sous-titre",
        "## 0.1 Prérequis",
        "**3.2 Le seuil**",
        "l'équation (4.3), les sections 4.3–4.5, la section **4.3**, le ch. 4.3, le TP 2.1",
        "statsmodels 0.14, la version 0.24, Apache 2.0, doi:10.1214/09, arXiv:1106.1813",
        r"$\{0,1\}$, $[0,1]$, $x_{1,2}$",
        "Python 3.11",
        "le 3e client",
        "$x_1 \\times 10$",
    ],
)
def test_values_code_and_addresses_are_not_typed_results(prose):
    assert found(prose) == []


def test_a_given_holds_as_a_decimal_and_as_a_percentage():
    assert found("0,50 ou 50 %, 95 % mais pas 0,6", givens=[0.5, "95 %"]) == ["0,6"]
    assert found("3e-5 et {{ 12 }}", givens=[3e-5, 12]) == []


@pytest.mark.parametrize(
    ("code", "number"),
    [
        ('f(0.5, caption=f"AUC de 0,96 et {x:.1%}")', "0,96"),
        ('f(caption="AUC de 0.96")', "0.96"),
        ('f(caption="y ~ x : AUC de 0,96")', "0,96"),
        ('pd.DataFrame({"AUC": [0.96]})', "0.96"),
        ('d = {"auc": 0.96, "s": 0.5}\nd["auc"]', "0.96"),
        ('step("Rappel", rappel, wrong={0.42: "Non."})', "0.42"),
        ('f(caption=f"AUC de {0.96:.2f}")', "0.96"),
        ('exercises.step("Rappel", 0.42, digits=2)', "0.42"),
        ('step("Vrais positifs", answer=286)', "286"),
        ('step("Rappel", rappel, wrong=[(0.42, "Non.")])', "0.42"),
        ('tables.table(["", "AUC"], [["Modèle", 0.96]])', "0.96"),
        ('auc = 0.96\nf(alt=number(auc, ".2f"))', "0.96"),
    ],
)
def test_a_number_that_hidden_code_writes_out_is_typed(code, number):
    assert found(code=code) == [number]


@pytest.mark.parametrize(
    "code",
    [
        'line(x, y, width=1.5, label=number(p, ".2f") + "{:.1%}".format(p) + "%.2f" % p)',
        'logit("y ~ I(x - 0.5)", table.query("x > 0.5"))',
        'step("Seuil", 20 / (20 + 140), digits=3, wrong=[(0, "Non.")])',
    ],
)
def test_styles_formats_and_sums_are_not_typed_results(code):
    assert found(code=code) == []


def test_a_value_is_typed_if_only_a_hidden_cell_sets_it():
    assert found("{{ auc:.2f }}", "auc = 0.97", tag="hide") == ["0.97"]
    assert found("{{ seuil:.2f }}", "seuil = 0.97", tag="standalone") == []
