"""`scripts/setup.py`."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from support.scratch import ROOT

SETUP = runpy.run_path(str(ROOT / "scripts/setup.py"))


def test_a_step_prints_one_line_unless_it_fails(capfd):
    chatty = "import sys; print('bla\\n' * 500); sys.exit(sys.argv[1] or None)"
    assert SETUP["run"]("Installing", sys.executable, "-c", chatty, "")
    assert capfd.readouterr() == ("==> Installing\n", "")
    assert not SETUP["run"]("Installing", sys.executable, "-c", chatty, "No such package")
    assert "No such package" in capfd.readouterr().err


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("localedef"), reason="no localedef to make a CP1252 locale")
def test_sources_under_an_accented_folder_are_found_in_a_cp1252_locale(tmp_path):
    subprocess.run(["localedef", "-f", "CP1252", "-i", "fr_FR", tmp_path / "fr"], check=True)
    windows = {**os.environ, "LOCPATH": str(tmp_path), "LC_ALL": "fr", "PYTHONUTF8": "0"}
    # CP1252 cannot decode the second byte of Í in UTF-8.
    sources, environment = tmp_path / "Hélène Íñigo/src", tmp_path / "env"
    sources.mkdir(parents=True)
    (sources / "lessonkit.py").touch()
    venv.create(environment)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(environment)}))
    [link] = Path(sysconfig.get_path("purelib")).glob("*regression_logistique*.pth")
    (packages / link.name).write_text(str(sources), encoding="utf-8")
    SETUP["point_at_sources"](environment, sources)
    code = "import lessonkit, locale; print(locale.getencoding())"
    python = environment / "bin/python"
    assert subprocess.check_output([python, "-c", code], env=windows) == b"CP1252\n"
