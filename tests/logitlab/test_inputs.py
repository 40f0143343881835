"""Columns are matched by name, and what cannot be computed is named."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from logitlab import charts, comparison, metrics, models, resampling, validation
from logitlab.errors import CollinearityError, DataError
from logitlab.yourdata import analysis, preparation, read_table
from support.strategies import regressions

TRAIN = pd.DataFrame({"a": [0, 2, 1, 3, 2], "b": [100, 300, 400, 100, 200]})
Y = [0, 1, 0, 0, 1]
FITS = {
    "plain": lambda X: models.fit(X, Y, penalty=1),
    "renamed": lambda X: models.fit(X, Y, penalty=1, names=["A", "B"]),
    "reordered": lambda X: models.fit(X, Y, penalty=1, names=["b", "a"]),
    "rebalanced": lambda X: comparison.fit_with("poids", X, Y),
}


def test_standardize_matches_columns_by_name():
    train = pd.DataFrame({"a": [0, 2], "b": [100, 300]})
    assert models.standardize(train[["b", "a"]], like=train).tolist() == [[-1, -1], [1, 1]]
    assert models.standardize({"b": [300], "a": [0]}, like=train).tolist() == [[-1, 1]]
    with pytest.raises(DataError, match="Il manque la colonne « b »"):
        models.standardize(train.rename(columns={"b": "B"}), like=train)


@pytest.mark.parametrize("fit", FITS.values(), ids=FITS)
def test_a_model_matches_columns_by_name(fit):
    model = fit(TRAIN)
    expected = model.probability(TRAIN)
    shuffled = TRAIN.assign(nom="x")[["b", "nom", "a"]]
    for X in (shuffled, shuffled.to_dict("list")):
        assert_allclose(model.probability(X), expected)
    for row in (shuffled.iloc[3], shuffled.iloc[3].to_dict()):
        assert_allclose(model.probability(row), expected[3:4])
    misspelt = TRAIN.rename(columns={"a": "à"})
    for X in (misspelt, misspelt.iloc[0], misspelt.to_dict("list")):
        with pytest.raises(DataError, match=r"Il manque .*« [aA] »"):
            model.probability(X)


@pytest.mark.parametrize(
    "prepare",
    [
        lambda X, y: validation.split(X, y)[::2],
        resampling.oversample,
        resampling.undersample,
        lambda X, y: resampling.smote(X, y, k=2),
        lambda X, y: (models.standardize(X), y),
    ],
)
def test_names_survive_splitting_resampling_and_scaling(prepare):
    X, y = prepare(pd.concat([TRAIN] * 4), Y * 4)
    model = models.fit(X, y, penalty=1)
    assert_allclose(model.probability(TRAIN[["b", "a"]]), model.probability(TRAIN.to_numpy()))
    assert_allclose(
        models.standardize(TRAIN[["b", "a"]], like=X), models.standardize(TRAIN, like=X)
    )
    assert {type(X[:, ::-1]), type(X + 1), type(X.mean(axis=0))} == {np.ndarray}
    assert type(X.sum()) is np.float64
    assert repr(X).startswith("array(")


def test_rows_with_names_are_matched_too_and_a_lone_column_is_no_row():
    model, shuffled = FITS["plain"](TRAIN), TRAIN[["b", "a"]]
    for rows in (list(shuffled.itertuples()), shuffled.to_dict("records"), list(shuffled.iloc)):
        assert_allclose(model.probability(rows), model.probability(TRAIN))
        assert_allclose(model.probability(rows[0]), model.probability(TRAIN)[:1])
    with pytest.raises(DataError, match="Il manque la colonne « a »"):
        models.standardize(TRAIN["b"][:2], like=TRAIN)


def test_names_that_reorder_a_table_keep_each_coefficient_with_its_column():
    plain, reordered = FITS["plain"](TRAIN), FITS["reordered"](TRAIN)
    assert_allclose(reordered.coefficients, plain.coefficients[::-1])


def test_columns_without_names_go_by_position():
    named, bare = FITS["plain"](TRAIN), FITS["plain"](TRAIN.to_numpy())
    for model, X in [(bare, TRAIN), (named, TRAIN.to_numpy()), (named, pd.DataFrame(TRAIN.values))]:
        assert_allclose(model.probability(X), named.probability(TRAIN))


def test_one_column_is_known_by_its_name_too():
    model = models.fit(TRAIN["a"], Y)
    assert_allclose(model.probability(TRAIN.iloc[3]), model.probability(TRAIN["a"])[3:4])
    with pytest.raises(DataError, match="Il manque la colonne « a »"):
        model.probability(TRAIN["b"])


@pytest.mark.parametrize("threshold", [30, -0.1])
@pytest.mark.parametrize(
    "use",
    [
        lambda p, s: metrics.confusion(Y, p, threshold=s),
        lambda p, s: metrics.costs(Y, p, [0.5, s]),
        lambda p, s: charts.histogram(Y, p, threshold=s),
        lambda p, s: charts.roc(Y, p, threshold=s),
    ],
)
def test_a_threshold_on_probabilities_lies_between_0_and_1(use, threshold):
    with pytest.raises(DataError, match="entre 0 et 1"):
        use([0.1, 0.9, 0.4, 0.2, 0.6], threshold)


def test_scores_take_any_threshold_and_probabilities_an_infinite_one():
    assert metrics.confusion(Y, [10, 90, 40, 20, 60], threshold=30).fp == 1
    assert metrics.confusion(Y, [0.1, 0.9, 0.4, 0.2, 0.6], threshold=np.inf).tp == 0


@given(regressions(), st.sampled_from([1e6, 99_999_999, 1e12, 1e15]), st.sampled_from([0, 1]))
def test_a_well_classified_row_extreme_in_every_column_changes_nothing(problem, size, penalty):
    X, y = problem
    model, row = models.fit(X, y, penalty=penalty), np.full(X.shape[1], size)
    extended = models.fit([*X, row], [*y, model.score([row])[0] > 0], penalty=penalty)
    assert_allclose(extended.parameters, model.parameters, atol=1e-6)
    if not penalty:
        assert_allclose(extended.standard_errors, model.standard_errors, rtol=1e-5)


def test_an_extreme_row_does_not_hide_a_true_collinearity():
    X = np.vstack([np.random.default_rng(0).normal(size=(30, 2)), [1e8, 1e8]])
    with pytest.raises(CollinearityError) as caught:
        models.fit(np.column_stack([X, X[:, 0] + X[:, 1]]), [0, 1] * 15 + [1])
    assert caught.value.columns == ("x1", "x2", "x3")


def analysed(text):
    return analysis.analyse(preparation.prepare(read_table(text), target="y"))


def test_a_readers_table_with_an_extreme_row_keeps_its_columns():
    a, b = [*range(1, 11), 99_999_999], [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 99_999_999]
    table = pd.DataFrame({"a": a, "b": b, "y": [0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1]})
    model = analysed(table.to_csv(index=False)).model
    assert model.coefficients.round(4).tolist() == [0.4296, 0.9185]


@pytest.mark.parametrize("value", ["1e+160", "-1e+300", "1e+40"])
def test_a_value_too_large_to_compute_with_is_named(value):
    with pytest.raises(DataError) as caught:
        models.fit({"x": [float(value), 2, 3, 4]}, [1, 0, 1, 0])
    with pytest.raises(DataError) as in_the_page:
        analysed(f"x;y\n{value};1\n2;0\n3;1\n4;0\n")
    for error in (caught, in_the_page):
        assert f"« x » contient la valeur {value}" in str(error.value)


def test_a_column_too_small_to_compute_with_is_named():
    with pytest.raises(DataError, match="4e-170, trop petite"):
        models.fit(np.array([1, 2, 3, 4]) * 1e-170, [1, 0, 1, 0])
