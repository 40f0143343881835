"""A course's `browser/` folder: which packages its pages may import."""

import json
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lessonkit.errors import CourseError
from lessonkit.project import Project


@dataclass(frozen=True)
class Settings:
    """The fields are described in `browser/settings.toml`."""

    data_package: str
    base: list[str]
    cdn: str
    preload: dict[str, list[str]]
    implied: dict[str, str]
    distribution: dict[str, float]


def folder(project: Project) -> Path:
    return project.root / "browser"


def warm_up(project: Project, package: str) -> Path:
    return folder(project) / "warmup" / f"{package}.py"


def read(project: Project) -> Settings:
    path = folder(project) / "settings.toml"
    try:
        return Settings(**tomllib.loads(path.read_text(encoding="utf-8")))
    except (OSError, TypeError, tomllib.TOMLDecodeError) as error:
        raise CourseError(f"{path}: {error}") from error


def pyodide_folder(project: Project) -> Path:
    return project.root / "node_modules" / "pyodide"


def lock(project: Project) -> dict[str, Any]:
    """Pyodide's lock file: its platform under `info`, its wheels under `packages`."""
    content: dict[str, Any] = json.loads(
        (pyodide_folder(project) / "pyodide-lock.json").read_bytes()
    )
    return content


def cdn_address(project: Project) -> str:
    version = json.loads((pyodide_folder(project) / "package.json").read_bytes())["version"]
    return read(project).cdn.format(version=version)
