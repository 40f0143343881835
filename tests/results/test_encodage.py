from support.computed import computed


def test_mean_mpg_by_origin():
    lesson = computed("encodage")
    means = [lesson.value(f"{origin}:.4f") for origin in ("amerique", "europe", "japon")]
    assert means == ["20,0335", "27,6029", "30,4506"]


def test_coefficients_are_differences_of_the_means():
    assert computed("encodage").output("Ordonnée à l'origine : 20.") == [
        "Ordonnée à l'origine : 20.0335",
        "Europe : +7.5695",
        "Japon : +10.4172",
    ]


def test_brands_as_typed_and_once_merged():
    assert computed("encodage").value("saisie.nunique()") == "37"
    assert computed("encodage").value("len(effectifs)") == "30"


def test_binary_columns_for_the_brands_as_typed():
    assert computed("encodage").value("bits.shape[1]") == "6"
