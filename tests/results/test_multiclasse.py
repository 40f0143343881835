from support.computed import computed


def test_held_out_matrix_of_the_softmax():
    assert computed("multiclasse").output("Softmax, en validation croisée")[-3:] == [
        "Adélie | 149 | 2 | 0",
        "À jugulaire | 5 | 58 | 5",
        "Papou | 0 | 3 | 120",
    ]


def test_macro_recall_is_below_micro_recall():
    lesson = computed("multiclasse")
    assert lesson.value("rappels.mean():.1%") == "93,8 %"
    assert lesson.value("exactitude:.1%") == "95,6 %"


def test_ten_classes_tell_the_three_methods_apart():
    answers = computed("multiclasse").answers("dix-chiffres")
    assert answers["Modèles en un contre tous"] == "10"
    assert answers["Modèles en un contre un"] == "45"
    assert answers["Modèles avec le softmax"] == "1"
