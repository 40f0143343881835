import hashlib
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_breast_cancer

from logitlab import datasets
from logitlab.errors import DataError


def test_every_file_has_its_source_and_checksum():
    files = datasets.folder().glob("*.csv")
    found = {file.stem: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    sources = datasets.sources()
    assert found.keys() <= sources.keys()
    assert all(sources[name].sha256 in ("", checksum) for name, checksum in found.items())


def test_copying_the_data_beside_a_notebook_overwrites_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    (tmp_path / "data/auto.csv").write_text("mine")
    datasets.copy_here()
    assert (tmp_path / "data/auto.csv").read_text() == "mine"
    assert len(pd.read_csv("data/default.csv")) == 10_000


@pytest.mark.parametrize("name", [name for name, each in datasets.sources().items() if each.sha256])
def test_columns_are_what_pandas_reads(name):
    expected = pd.read_csv(datasets.path(name))
    if name == "default":
        expected[["default", "student"]] = (expected[["default", "student"]] == "Yes").astype(int)
    if name == "penguins":
        expected["sex"] = expected["sex"].fillna("")
    pd.testing.assert_frame_equal(pd.DataFrame(datasets.columns(name)), expected)


@pytest.mark.parametrize(
    ("name", "shape", "positives"),
    [
        ("default", (10_000, 3), 333),
        ("default_sample", (833, 2), 333),
        ("abalone", (4177, 7), 194),
        ("wine", (3961, 11), 173),
        ("breast_cancer", (569, 30), 212),
        ("penguins", (219, 2), 68),
    ],
)
def test_problems_have_their_known_sizes(name, shape, positives):
    X, y = datasets.load(name)
    assert (X.shape, y.sum()) == (shape, positives)
    assert len(datasets.describe(name).features) == shape[1]


def test_the_sample_is_rows_of_default_in_thousands():
    rows = datasets.columns("default_sample_rows")["row"]
    sample = datasets.load("default_sample")[0]
    assert np.array_equal(sample, datasets.load("default", ["income", "balance"])[0][rows])
    assert np.array_equal(sample[:, 1], datasets.columns("default")["balance"][rows] / 1000)


def test_breast_cancer_is_scikit_learns_with_malignant_as_positive():
    X, y = datasets.load("breast_cancer")
    assert np.array_equal(X, load_breast_cancer().data)
    assert np.array_equal(y, 1 - load_breast_cancer().target)


def test_an_edited_file_is_read_as_it_now_is(tmp_path, monkeypatch):
    file = shutil.copy(datasets.path("default"), tmp_path / "default.csv")
    monkeypatch.setattr(datasets, "folder", lambda: tmp_path)
    assert datasets.load("default")[1].sum() == 333
    file.write_text(file.read_text().replace("\nNo,", "\nYes,", 1))
    assert datasets.load("default")[1].sum() == 334


def test_unknown_names_get_the_choices():
    with pytest.raises(DataError, match=r"« vins » n'existe pas.*« wine »"):
        datasets.load("vins")
    with pytest.raises(DataError, match=r"« solde » n'existe pas.*« balance »"):
        datasets.load("default", ["solde"])
    with pytest.raises(DataError, match="pas de fichier"):
        datasets.path("default_sample")


def test_an_experiment_imports_nothing_heavy():
    code = """
import sys
from logitlab import comparison, curves, datasets, metrics, validation
X, X_test, y, y_test = validation.split(*datasets.load("wine"))
p = comparison.fit_with("smote", X, y).probability(X_test)
metrics.auc(y_test, p), metrics.best_threshold(y_test, p)
curves.calibration(y_test, p, strategy="quantile")
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy.ma", "pandas", "scipy", "sklearn", "matplotlib"} & set(loaded)
