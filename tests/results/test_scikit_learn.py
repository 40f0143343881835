from support.computed import computed


def test_default_penalty_shrinks_an_odds_ratio_of_six():
    assert "Rapport de cotes : 2.51" in computed("scikit-learn").output("Rapport de cotes")


def test_matrix_with_benign_as_positive():
    lines = computed("scikit-learn").output("Matrice de confusion du jeu de test")
    assert "Maligne (0) | 41 | 2" in lines
    assert "Bénigne (1) | 1 | 70" in lines


def test_metrics_with_benign_as_positive():
    assert computed("scikit-learn").output("Précision moyenne")[-6:] == [
        "Exactitude | 0,9737",
        "Précision | 0,9722",
        "Rappel | 0,9859",
        "F1 | 0,9790",
        "AUC | 0,9974",
        "Précision moyenne | 0,9984",
    ]


def test_recall_of_malignant_tumours():
    assert computed("scikit-learn").value("rappel_malignes:.4f") == "0,9535"
