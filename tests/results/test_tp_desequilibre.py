from support.computed import computed


def test_accuracy_to_beat():
    assert computed("tp-desequilibre").value("exactitude_naive:.2%") == "96,67 %"
