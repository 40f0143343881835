"""Playwright cannot drive a stock Firefox or WebKit, so a page of the site does, and reports back."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path
from urllib.parse import unquote

import pytest

from logitlab import datasets
from support.reading import Site, needs_wheel
from support.scratch import end

pytestmark = [pytest.mark.slow, needs_wheel("scikit-learn")]


def firefox(profile):
    found = os.environ.get("FIREFOX_PATH") or shutil.which("firefox") or shutil.which("firefox-esr")
    if not found:
        pytest.skip("no Firefox on the path, and no FIREFOX_PATH")
    # Keeps Firefox from calling its maker.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
    return [found, "--headless", "--no-remote", "--profile", profile]


def webkit(_):
    found = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    if not found or not shutil.which("xvfb-run"):
        pytest.skip("no WebKit: install webkit2gtk-driver and xvfb")
    return ["xvfb-run", "--auto-servernum", found[-1]]


@pytest.mark.parametrize("launcher", [firefox, webkit])
def test_a_reader_reads_slides_runs_both_tiers_and_analyses_a_file(site, tmp_path, launcher):
    folder, profile = tmp_path / "site", tmp_path / "profile"
    folder.mkdir()
    profile.mkdir()
    for path in (*site.folder.iterdir(), Path(__file__).with_name("other-browsers.html")):
        (folder / path.name).symlink_to(path)
    (folder / "clients.csv").symlink_to(datasets.path("default"))
    with Site(folder) as served:
        browser = subprocess.Popen(
            [*launcher(profile), f"{served.url}other-browsers.html"],
            env={**os.environ, "HOME": str(profile)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + 300
        while not (reports := served.requested(r"^report\?")) and time.monotonic() < deadline:
            time.sleep(0.2)
        end(browser)
    assert reports, served.requests[-5:]
    seen = json.loads(unquote(reports[0].partition("?")[2]))
    assert seen["errors"] == []
    assert seen["read"] == {"title": "Choisir le seuil", "drawn": True, "maths": True, "fits": True}
    assert "VP 243" in seen["slid"]
    for tier, text in [("light", "VP 286"), ("full", "Seuil retenu")]:
        assert text in seen[tier]["live"]
        assert seen[tier]["live"] == seen[tier]["built"]
    assert "−10,8690" in seen["report"]
