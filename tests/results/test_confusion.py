from support.computed import computed


def test_matrix_at_one_half():
    lines = computed("confusion").output("Matrice de confusion au seuil de 0,5")
    assert lines[-2:] == ["Bon payeur | VN 460 | FP 40", "Défaut | FN 47 | VP 286"]


def test_metrics_on_the_sample():
    lesson = computed("confusion")
    assert lesson.value("matrice.accuracy:.2%") == "89,56 %"
    assert lesson.value("matrice.recall:.2%") == "85,89 %"
    assert lesson.value("matrice.false_positive_rate:.2%") == "8,00 %"
    assert lesson.value("matrice.precision:.2%") == "87,73 %"


def test_precision_falls_on_all_rows():
    assert computed("confusion").value("clientele.precision:.1%") == "19,5 %"


def test_ten_cases():
    lesson = computed("confusion")
    assert [lesson.value(f"dix.{cell}") for cell in ("tn", "fp", "fn", "tp")] == list("4213")
    assert lesson.value("dix.precision:.2f") == "0,60"
    assert lesson.value("dix.recall:.2f") == "0,75"
