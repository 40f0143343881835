"""Set up a checkout: `python scripts/setup.py [--venv DIR] [--browser]`. Quick when up to date."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LAST_LINES = 30
SHELL = "chromium-headless-shell"


def require_tools() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what meets an old Python)
        sys.exit(f"Python 3.11 or later is needed; {sys.executable} is {sys.version.split()[0]}.")
    for name in ("node", "npm"):
        if not shutil.which(name):
            sys.exit(f"`{name}` was not found: install Node 20 or later, with npm.")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < 20:
        sys.exit(f"Node 20 or later is needed; this is {version}.")


def run(step: str, *command: object) -> bool:
    """What the command prints is shown only if it fails."""
    print(f"==> {step}", flush=True)
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        sys.stderr.buffer.writelines(done.stdout.splitlines(keepends=True)[-LAST_LINES:])
    return done.returncode == 0


def point_at_sources(venv: Path, sources: Path) -> None:
    """Rewrite pip's link to the sources in ASCII: Python 3.11 reads it in the locale's encoding."""
    line = f"import os, sys; sys.path.append(os.fsdecode({os.fsencode(sources)!r}))\n"
    for link in venv.glob("**/site-packages/*regression_logistique*.pth"):
        link.write_text(line, encoding="ascii")


def install_python_packages(venv: Path, python: Path) -> None:
    pins = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    stamp, wanted = venv / ".installed", hashlib.sha256(pins + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not stamp.exists() and not run(
        "Creating the environment", sys.executable, "-m", "venv", venv
    ):
        sys.exit("Python's venv module is missing: on Debian or Ubuntu, install python3-venv.")
    pip = (python, "-m", "pip", "install", "--no-deps", "--disable-pip-version-check")
    if not (
        run(
            "Installing Python packages (a minute or two)",
            *pip,
            "--require-hashes",
            "-r",
            "requirements.txt",
        )
        and run("Installing the course", *pip, "--no-build-isolation", "-e", ".")
    ):
        sys.exit("The installation failed: pip's reason is above.")
    point_at_sources(venv, ROOT / "src")
    stamp.write_text(wanted)


def install_browser(python: Path) -> None:
    if os.environ.get("BROWSER_PATH") or shutil.which("chromium") or shutil.which(SHELL):
        return
    if run("Installing Chromium", python, "-m", "playwright", "install", "chromium"):
        return
    # In a container, Playwright's own download is often closed and the system's packages open.
    if (
        shutil.which("apt-get")
        and os.geteuid() == 0
        and run("Looking for the system's Chromium", "apt-get", "update")
        and run("Installing it", "apt-get", "install", "--yes", SHELL)
    ):
        return
    sys.exit("The tests need Chromium: install it, or set BROWSER_PATH to a Chrome that you have.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--venv", type=Path, default=ROOT / ".venv")
    parser.add_argument("--browser", action="store_true", help="also what the tests drive")
    arguments = parser.parse_args()
    require_tools()
    venv = arguments.venv.resolve()
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    install_python_packages(venv, python)
    if subprocess.run([python, "-m", "lessonkit.node"], cwd=ROOT).returncode:
        sys.exit(1)
    if arguments.browser:
        install_browser(python)


if __name__ == "__main__":
    main()
