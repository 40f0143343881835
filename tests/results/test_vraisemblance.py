from support.computed import computed


def test_newton_reaches_the_coefficients_of_statsmodels():
    assert computed("vraisemblance").output("Notre Newton") == [
        "Notre Newton : [-8.3028 6.1086]",
        "statsmodels : [-8.3028 6.1086]",
        "Notre -n J : -209.02",
        "statsmodels : -209.02",
    ]


def test_gradient_descent_reaches_them_too():
    assert computed("vraisemblance").output("3000 [")[-1] == "3000 [-8.3028 6.1086] 0.2509"


def test_quasi_separation_is_refused_and_its_column_named():
    refusal = " ".join(computed("vraisemblance").output("SeparationError"))
    assert "« incident »" in refusal
    assert "il n'existe pas d'estimation finie" in refusal


def test_default_penalty_shrinks_the_odds_ratio():
    lesson = computed("vraisemblance")
    assert (lesson.value("np.exp(b1):.0f"), lesson.value("retreci:.2f")) == ("6", "2,51")
