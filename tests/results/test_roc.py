from support.computed import computed


def test_areas_on_the_sample():
    assert computed("roc").value("auc:.4f") == "0,9610"
    assert computed("roc").value("auc_revenu:.4f") == "0,5304"


def test_a_high_area_with_a_low_recall_on_all_rows():
    assert computed("roc").value("auc_tous:.4f") == "0,9496"
    assert computed("roc").value("matrice.recall:.1%") == "31,5 %"


def test_first_threshold_is_infinite():
    assert computed("roc").output("TFP")[1].split() == ["inf", "0.00", "0.00"]


def test_six_scores():
    assert computed("roc").value("metrics.auc(six_y, six_p):.0f") == "1"
    assert computed("roc").value("six.precision:.3f") == "non défini"
