from support.computed import computed


def before_and_after(measure):
    lesson = computed("smote")
    return [lesson.value(f"{name}.{measure}.mean():.2f") for name in ("sans", "avec")]


def test_auc_is_the_same_either_way():
    assert before_and_after("auc") == ["0,95", "0,95"]


def test_brier_score_worsens():
    assert before_and_after("brier") == ["0,02", "0,09"]


def test_mean_risk_is_inflated():
    assert before_and_after("mean_risk") == ["0,03", "0,19"]


def test_four_positives_allow_three_neighbours():
    assert computed("smote").output("k peut valoir 3 au plus")
