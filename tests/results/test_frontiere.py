from support.computed import computed


def test_number_of_birds():
    assert computed("frontiere").value("len(X)") == "219"


def test_mistakes_with_and_without_the_penalty():
    assert computed("frontiere").output("Erreurs sur les")[-5:] == [
        "Seuil | Avec pénalité | Sans pénalité",
        "s = 0,1 | 21 | 5",
        "s = 0,3 | 3 | 4",
        "s = 0,5 | 7 | 6",
        "s = 0,9 | 17 | 7",
    ]
