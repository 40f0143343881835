from support.computed import computed


def test_matrix_with_student():
    assert computed("tp-credit").output("Défauts :")[0] == "VP 292, FN 41, FP 39, VN 461"


def test_areas_with_student_and_with_income_alone():
    assert computed("tp-credit").value("auc:.4f") == "0,9617"
    assert computed("tp-credit").value("auc_revenu:.4f") == "0,5304"
