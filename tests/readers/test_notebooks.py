"""Downloaded notebooks, in a real Jupyter kernel that knows nothing of the checkout."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import venv

import nbformat
import pytest
from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient

from lessonkit.drift.trees import same_line
from lessonkit.kernel.outputs import bundle_in, displayed, problem_in
from lessonkit.site.addresses import LOCAL_SITE
from lessonschema import CHART, FIGURE
from support.computed import run_of, words_of
from support.published import LABS, LESSONS

pytestmark = pytest.mark.slow

SITE_ONLY = re.compile(r"\{\{ |^ *(!!!|\?\?\?|===) |\.md[)#]|\{ ?[.#]\w", re.MULTILINE)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """An environment with the pinned libraries, but not the course: a .pth is not read in turn."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder)
    packages = sysconfig.get_path("purelib", "venv", {"base": str(folder)})
    (folder / packages / "pinned.pth").write_text(sysconfig.get_path("purelib"))
    program = folder / "bin" / "python"
    assert subprocess.run(
        [program, "-c", "import logitlab"], cwd=folder, capture_output=True
    ).returncode
    (folder / "kernels/python3").mkdir(parents=True)
    command = [str(program), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = {"argv": command, "display_name": "Python", "language": "python"}
    (folder / "kernels/python3/kernel.json").write_text(json.dumps(spec))
    return program


def downloaded(site, name):
    return (
        (site.folder / "carnets" / name).read_text(encoding="utf-8").replace(LOCAL_SITE, site.url)
    )


def executed(site, name, python, folder):
    notebook = nbformat.reads(downloaded(site, name), as_version=4)
    nbformat.validate(notebook)
    assert not [
        c.source for c in notebook.cells if c.cell_type == "markdown" and SITE_ONLY.search(c.source)
    ]
    specs = KernelSpecManager(kernel_dirs=[str(python.parents[1] / "kernels")])
    kernel = KernelManager(kernel_name="python3", kernel_spec_manager=specs)
    client = NotebookClient(notebook, km=kernel, timeout=300, coalesce_streams=True)
    client.execute(
        cwd=folder, cleanup_kc=True, env={**os.environ, "OMP_NUM_THREADS": "1", "MPLBACKEND": ""}
    )
    return notebook


def is_warning(output):
    """Jupyter sends them on a stream of their own, so they have no place among the others."""
    if "name" in output:
        return output["name"] == "stderr"
    return (
        output["output_type"] == "display_data"
        and (problem_in(output) or {}).get("kind") == "warning"
    )


def in_notebook(output):
    if output.output_type == "error":
        return [output.ename]
    if output.get("name") == "stderr":
        return list(dict.fromkeys(re.findall(r"\d: (\w*Warning): ", output.text)))
    if output.output_type == "stream":
        return words_of([output])
    if "image/png" in output.data and output.data["text/plain"].startswith("<Figure"):
        return ["a Matplotlib figure"]
    html = output.data.get("text/html", "")
    # scikit-learn's diagram of an estimator, where the site shows its text.
    return words_of(
        [
            displayed(
                {"text/plain": output.data["text/plain"]} if "sk-container" in html else output.data
            )
        ]
    )


def on_site(output):
    if problem := problem_in(output):
        return [problem["name"]]
    if FIGURE in bundle_in(output):
        return ["a Matplotlib figure"]
    chart = bundle_in(output).get(CHART)
    return words_of([displayed({"text/plain": chart["caption"]}) if chart else output])


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_notebook_runs_to_its_end_with_the_sites_numbers(site, python, tmp_path, lesson):
    code = iter(
        c
        for c in executed(site, f"{lesson}.ipynb", python, tmp_path).cells
        if c.cell_type == "code"
    )
    for cell, source, outputs in run_of(lesson).cells():
        if cell.runnable:
            ran = next(each for each in code if each.source == source)
            got = [
                line
                for output in sorted(ran.outputs, key=is_warning)
                for line in in_notebook(output)
            ]
            expected = [
                line for output in sorted(outputs, key=is_warning) for line in on_site(output)
            ]
            # Jupyter breaks a long list at other places.
            assert same_line(" ".join(expected), " ".join(got)), (source, got, expected)


@pytest.mark.parametrize("lab", LABS)
def test_a_blank_notebook_runs_and_gives_no_answer(site, python, tmp_path, lab):
    blank = "\n".join(
        c.source for c in executed(site, f"{lab}-vierge.ipynb", python, tmp_path).cells
    )
    answers = [source for cell, source, _ in run_of(lab).cells() if "answer" in cell.tags]
    assert "# À vous." in blank
    assert "Solution" not in blank
    assert not [answer for answer in answers if answer in blank]


@pytest.mark.parametrize("lesson", ["seuil", "vraisemblance"])
def test_a_script_runs_under_plain_python(site, tmp_path, lesson):
    (tmp_path / "script.py").write_text(downloaded(site, f"{lesson}.py"), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout
