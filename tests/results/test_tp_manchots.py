from support.computed import computed


def test_complete_rows():
    assert computed("tp-manchots").value("len(manchots)") == "333"


def test_gentoo_is_separable():
    message = " ".join(computed("tp-manchots").output("séparent"))
    assert "« bill_depth_mm » et « body_mass_g » séparent les deux classes" in message


def test_cross_validation_drops_year_and_flipper():
    lesson = computed("tp-manchots")
    assert lesson.output("Élimination pas à pas")[3:5] == [
        "year | 5 | 0,076",
        "flipper_length_mm | 4 | 0,082",
    ]
    assert lesson.value("len(retenues)") == "4"


def test_two_chinstraps_are_taken_for_adelies():
    assert computed("tp-manchots").output("Matrice du jeu de test")[3:6] == [
        "Adelie | 44 | 0 | 0",
        "Chinstrap | 2 | 18 | 0",
        "Gentoo | 0 | 0 | 36",
    ]
