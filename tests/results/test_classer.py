from support.computed import computed


def test_the_line_leaves_the_unit_interval():
    assert computed("classer").value("hors_limites") == "174"


def test_the_line_still_classifies():
    assert computed("classer").output("Bien classés") == ["Bien classés : 752 sur 833"]


def test_the_sample_keeps_every_default():
    lines = computed("classer").output("Clientèle")
    assert lines[:2] == ["Clientèle : 10000 dont 333 défauts", "Échantillon : 833 dont 333 défauts"]
