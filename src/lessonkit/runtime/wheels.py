"""Where wheels come from: PyPI for those that the course pins, Pyodide for the full tier."""

import hashlib
import http.client
import logging
import os
import shutil
import subprocess
import sys
import urllib.request
import venv
from functools import partial
from pathlib import Path
from typing import Any

from lessonkit import node
from lessonkit.cache import cached_folder, digest, digest_files, is_intact, sha256, write_whole
from lessonkit.errors import CourseError
from lessonkit.project import Project
from lessonkit.runtime import settings

log = logging.getLogger("mkdocs.lessonkit")

LockEntry = dict[str, Any]


def pinned(project: Project) -> list[Path]:
    """The wheels of `browser/requirements.txt`, downloaded once."""
    requirements, info = (
        settings.folder(project) / "requirements.txt",
        settings.lock(project)["info"],
    )
    platform = f"pyemscripten_{info['abi_version']}_{info['arch']}"

    def download(folder: Path) -> None:
        log.info("Downloading the wheels of browser/requirements.txt")
        target = ["--platform", platform, "--python-version", info["python"], "--dest", folder]
        _pip("download", "--no-deps", *target, "-r", requirements)

    key = digest(digest_files([requirements]), platform)
    folder = cached_folder(project.cache / "tools" / "python" / "pinned" / key, download)
    return sorted(folder.glob("*.whl"))


def wanted(project: Project) -> dict[str, LockEntry]:
    """The lock file's entries for the packages that the course takes from Pyodide."""
    packages, names = settings.lock(project)["packages"], settings.read(project).distribution
    if unknown := [name for name in names if name not in packages]:
        raise CourseError(f"browser/settings.toml: Pyodide has no {', '.join(unknown)}.")
    return {name: packages[name] for name in names}


def stored(project: Project, entry: LockEntry) -> Path | None:
    """The wheel that `fetch` kept, precompiled if it could be. Its folder names its content."""
    if is_intact(compiled := _place(project, entry, "compiled")):
        return next(compiled.glob("*.whl"))
    wheel = _place(project, entry, "original") / str(entry["file_name"])
    if wheel.exists() and not _matches(wheel, entry):
        raise CourseError(f"{wheel} is damaged: run `lessonkit wheels` to fetch it again.")
    return wheel if wheel.exists() else None


def _matches(wheel: Path, entry: LockEntry) -> bool:
    return wheel.exists() and sha256(wheel) == entry["sha256"]


def fetch(project: Project, source: Path | None) -> None:
    """Keep the full tier's wheels for later builds, from a folder or from Pyodide's CDN."""
    node.modules(project)
    if source is not None and not source.is_dir():
        raise CourseError(f"{source} is not a folder.")
    entries, missing = wanted(project), []
    for name, entry in entries.items():
        if source is None or (source / entry["file_name"]).is_file():
            original(project, entry, source)
        elif stored(project, entry) is None:
            missing.append(name)
    kept = [entry for name, entry in entries.items() if name not in missing]
    if not kept:
        raise CourseError(f"{source} holds none of the wheels of Pyodide's lock file.")
    log.info("%d wheels in .cache/wheels, each matching Pyodide's lock file", len(kept))
    if missing:
        log.info("Not in %s, so pages will ask Pyodide's CDN: %s", source, ", ".join(missing))

    # Never served, since the site has its own: stock Pyodide needs these in the benchmark.
    for name in settings.read(project).base:
        entry = settings.lock(project)["packages"].get(name)
        if entry and (source is None or (source / entry["file_name"]).is_file()):
            original(project, entry, source)

    # Bytecode belongs to one version of Python.
    version = settings.lock(project)["info"]["python"].rpartition(".")[0]
    if version != f"{sys.version_info.major}.{sys.version_info.minor}":
        log.info("The wheels are kept as they are: precompiling them needs Python %s", version)
        return
    tool = _pyodide_build(project)
    for entry in kept:
        wheel = original(project, entry, source)
        cached_folder(_place(project, entry, "compiled"), partial(_compile, tool, wheel))


def original(project: Project, entry: LockEntry, source: Path | None) -> Path:
    """The wheel as Pyodide ships it, fetched and checked unless it is already kept."""
    wheel = _place(project, entry, "original") / str(entry["file_name"])
    if not _matches(wheel, entry):
        write_whole(wheel, _take(project, entry, source))
    return wheel


def _place(project: Project, entry: LockEntry, kind: str) -> Path:
    return project.cache / "wheels" / f"{entry['name']}-{entry['sha256'][:16]}-{kind}"


def _take(project: Project, entry: LockEntry, source: Path | None) -> bytes:
    name = entry["file_name"]
    origin = source / name if source else settings.cdn_address(project) + name
    try:
        if isinstance(origin, Path):
            content = origin.read_bytes()
        else:
            log.info("Downloading %s", name)
            with urllib.request.urlopen(origin, timeout=60) as response:
                content = response.read()
    except (OSError, http.client.HTTPException) as error:
        raise CourseError(f"Could not read {origin}: {error}") from error
    if (found := hashlib.sha256(content).hexdigest()) != entry["sha256"]:
        raise CourseError(
            f"{origin} is refused: its SHA-256 is {found}, "
            f"and Pyodide's lock file says {entry['sha256']}."
        )
    return content


def _pyodide_build(project: Project) -> Path:
    """The Python of an environment of its own, since its pins are not the course's."""
    requirements = settings.folder(project) / "pyodide-build.txt"
    python = Path("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def install(folder: Path) -> None:
        log.info("Installing pyodide-build")
        venv.create(folder, symlinks=os.name != "nt")
        _pip("--python", folder / python, "install", "-r", requirements)

    key = digest(digest_files([requirements]), sys.version, sys.base_prefix)
    return cached_folder(project.cache / "tools" / "pyodide-build" / key, install) / python


def _compile(python: Path, wheel: Path, folder: Path) -> None:
    log.info("Precompiling %s", wheel.name)
    # py-compile works in place, and empties a wheel that it has already compiled.
    copy = shutil.copy(wheel, folder)
    _call("pyodide py-compile", python, "-m", "pyodide_cli", "py-compile", "--silent", copy)


def _pip(*arguments: str | Path) -> None:
    safe = ["--require-hashes", "--only-binary=:all:", "--quiet", "--disable-pip-version-check"]
    _call("pip", sys.executable, "-m", "pip", *arguments, *safe)


def _call(name: str, *command: str | Path) -> None:
    # Bytecode without dates is the same at each deployment, so readers keep what they stored.
    environment = {**os.environ, "SOURCE_DATE_EPOCH": "315532800", "PYTHONHASHSEED": "0"}
    done = subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise CourseError(f"{name} failed:\n{(done.stderr or done.stdout).strip()}")
