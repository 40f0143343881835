from support.computed import computed


def test_matrix_at_one_half():
    lines = computed("seuil").output("au seuil de 0,5")
    assert lines[-2:] == ["Négatif (0) | VN 460 | FP 40", "Positif (1) | FN 47 | VP 286"]


def test_matrix_and_metrics_at_three_quarters():
    lines = computed("seuil").output("au seuil de 0,75")
    assert "Négatif (0) | VN 481 | FP 19" in lines
    assert "Positif (1) | FN 90 | VP 243" in lines
    assert "Exactitude | 89,56 % | 86,91 %" in lines
    assert "Rappel | 85,89 % | 72,97 %" in lines
    assert "Taux de faux positifs | 8,00 % | 3,80 %" in lines


def test_best_threshold_on_all_rows():
    assert computed("seuil").value("meilleur_tous:.2f") == "0,84"
