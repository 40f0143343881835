from support.computed import computed


def test_flagging_nobody_is_nearly_always_right():
    assert computed("desequilibre").value("jamais.accuracy:.2%") == "96,67 %"
