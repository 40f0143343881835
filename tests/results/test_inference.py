from support.computed import computed


def test_summary_of_the_sample():
    lines = computed("inference").output("Logit Regression Results")
    rows = [line.replace("|", " ").split() for line in lines]
    coefficients = {row[0]: row[1] for row in rows[-3:]}
    assert coefficients == {"Intercept": "-9.1161", "income": "0.0210", "balance": "6.2112"}
    assert any(row[-3:] == ["Pseudo", "R-squ.:", "0.6313"] for row in rows)


def test_pseudo_r2_and_likelihood_ratio():
    lesson = computed("inference")
    assert lesson.value("resultat.prsquared:.4f") == "0,6313"
    assert lesson.value("resultat.llr:.2f") == "707,70"


def test_odds_ratio_for_a_hundred_dollars():
    assert computed("inference").value('du_solde["rapport"]:.2f') == "1,86"


def test_balance_alone_on_all_rows():
    lesson = computed("inference")
    assert lesson.value('par_solde.params["Intercept"]:.4f') == "−10,6513"
    assert lesson.value('par_solde.params["balance"]:.4f') == "0,0055"


def test_student_changes_sign():
    lesson = computed("inference")
    assert (lesson.value("brut:+.4f"), lesson.value("ajuste:.4f")) == ("+0,4049", "−0,6468")
