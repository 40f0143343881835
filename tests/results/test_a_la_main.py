from support.computed import computed


def answers(exercise):
    return computed("a-la-main").answers(exercise)


def test_scores():
    assert list(answers("scores").values()) == ["0,50", "−1,25", "3,00", "−2,20"]


def test_probabilities():
    assert list(answers("probabilites").values()) == ["0,622", "0,223", "0,953", "0,100"]


def test_the_first_four_emails_are_all_right():
    found = answers("matrice")
    assert [found[name] for name in ("Exactitude", "Précision", "Rappel")] == ["100 %"] * 3


def test_twelve_links_against_twelve_words():
    lesson = computed("a-la-main")
    assert lesson.value("p_liens:.1f") == "0,5"
    assert lesson.value("p_mots:.2f") == "0,23"
    assert answers("interpreter")["Score pour une chance sur deux"] == "0,0"


def test_recall_given_for_precision_is_told_so():
    precision = computed("a-la-main").steps("deuxieme-serie")["Précision"]
    assert (precision["value"], precision["wrong"][0]["value"]) == (0.6, 0.75)
    assert precision["wrong"][0]["message"].startswith("Vous avez calculé le rappel.")
