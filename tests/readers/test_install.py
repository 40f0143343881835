"""`lessonkit new`, installed from a wheel and from git into a clean environment."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.reading import experiment
from support.scratch import ROOT, serving

pytestmark = pytest.mark.slow


def run(*command, cwd):
    done = subprocess.run(
        command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def installed(source, folder):
    """The programs of an environment that has the course from `source`, and borrows our pins."""
    venv.create(folder)
    packages = sysconfig.get_path("purelib", "venv", {"base": str(folder)})
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python", "install", "--no-deps"]
    run(*pip, source, cwd=folder)
    # A .pth is not read in turn, so the checkout stays out of sight.
    Path(packages, "pinned.pth").write_text(sysconfig.get_path("purelib"))
    (folder / "share").symlink_to(Path(sys.prefix, "share"))  # nbconvert's templates
    launcher = f"#!{folder}/bin/python\nfrom mkdocs.__main__ import cli\nif __name__ == '__main__': cli()\n"
    (folder / "bin/mkdocs").write_text(launcher)
    (folder / "bin/mkdocs").chmod(0o755)
    return folder / "bin"


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this copy is not a git repository")
def test_an_install_from_git_writes_every_file_of_the_course(tmp_path):
    programs = installed(f"git+{ROOT.as_uri()}", tmp_path / "env")
    run(programs / "lessonkit", "new", tmp_path / "cours", cwd=tmp_path)
    tracked = run("git", "ls-tree", "-r", "-z", "--name-only", "HEAD", cwd=ROOT).split("\0")
    absent = [name for name in tracked if not (tmp_path / "cours" / name).exists()]
    assert [name for name in absent if not name.startswith(".ci/")] == []


def test_a_new_course_is_checked_served_and_editable(tmp_path, page):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    [wheel] = tmp_path.glob("*.whl")
    programs, course = installed(wheel, tmp_path / "env"), tmp_path / "le cours d'Hélène"
    run(programs / "lessonkit", "new", course, cwd=tmp_path)

    assert "Ran " in run(programs / "lessonkit", "check", "seuil", cwd=course)
    data = course / "data/default.csv"
    data.write_bytes(data.read_bytes().replace(b"\nYes,Yes,", b"\nNo,Yes,", 1))
    drifted = subprocess.run(
        [programs / "lessonkit", "check", "--no-browser", "docs/index"],
        cwd=course,
        capture_output=True,
    )
    assert drifted.returncode == 1
    shutil.copy(ROOT / "data/default.csv", data)

    with serving(programs / "mkdocs", course) as address:
        page.goto(f"{address}lecons/seuil/")
        cell = experiment(page).replace("seuil = 0.5", "seuil = 0.75").run()
        expect(cell.outputs).to_contain_text("VP 243")
        page.close()  # before its live-reload request is cut
