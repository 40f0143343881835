from support.computed import computed


def test_the_samples_model_overstates_the_risk_on_all_rows():
    assert computed("calibration").value("risque.mean():.1%") == "17,9 %"
    assert computed("calibration").value("defaut.mean():.2%") == "3,33 %"


def test_correcting_the_intercept_removes_most_of_the_excess():
    assert computed("calibration").value("ln_k:.2f") == "2,96"
    assert computed("calibration").value("corrige.mean():.2%") == "4,18 %"
