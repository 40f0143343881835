from support.computed import computed


def test_six_in_ten_against_two_in_ten():
    answers = computed("sigmoide").answers("banquet")
    assert (answers["Rapport de cotes"], answers["Risque relatif"]) == ("6,0", "3,0")


def test_the_odds_ratio_is_constant_and_the_relative_risk_is_not():
    rows = computed("sigmoide").output("avant et après 250 dollars")[-3:]
    assert [row.split(" | ")[-2:] for row in rows] == [
        ["4,52", "4,61"],
        ["2,07", "4,61"],
        ["1,02", "4,61"],
    ]
