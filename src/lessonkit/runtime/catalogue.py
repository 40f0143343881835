"""Every package that a page may import: where its files are, and what it depends on."""

import base64
import zipfile
from collections.abc import Collection
from dataclasses import dataclass
from importlib.metadata import PathDistribution
from pathlib import Path, PurePosixPath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from lessonkit.errors import CourseError
from lessonkit.project import Project
from lessonkit.runtime import settings, wheels
from lessonkit.runtime.archives import SITE_PACKAGES, Entries, read_zip
from lessonkit.runtime.manifest import Asset

STDLIB = "python"


@dataclass(frozen=True)
class Library:
    name: str
    imports: list[str]
    depends: list[str]
    source: Path | Asset  # a zip file, or a wheel that pages must ask Pyodide's CDN for

    def entries(self) -> Entries:
        """Its files, without those that only its developers and compilers read."""
        assert isinstance(self.source, Path)
        prefix = "" if self.name == STDLIB else SITE_PACKAGES
        return {prefix + name: data for name, data in read_zip(self.source).items() if _runs(name)}


def libraries(project: Project) -> dict[str, Library]:
    """Each comes after those that it depends on."""
    stdlib = settings.pyodide_folder(project) / "python_stdlib.zip"
    found = [Library(STDLIB, [], [], stdlib)]
    version = settings.lock(project)["info"]["python"]
    found += [_from_pypi(wheel, version) for wheel in wheels.pinned(project)]
    megabytes = settings.read(project).distribution
    for name, entry in wheels.wanted(project).items():
        remote: Asset = {
            "file": settings.cdn_address(project) + entry["file_name"],
            "bytes": round(megabytes[name] * 1e6),
            "integrity": "sha256-" + base64.b64encode(bytes.fromhex(entry["sha256"])).decode(),
        }
        depends = [str(canonicalize_name(other)) for other in entry["depends"]]
        found.append(
            Library(name, entry["imports"], depends, wheels.stored(project, entry) or remote)
        )
    by_name = {library.name: library for library in found}
    return {name: by_name[name] for name in closure(by_name, list(by_name))}


def closure(known: dict[str, Library], names: list[str]) -> list[str]:
    """These packages and all that they depend on, dependencies first."""
    if unknown := [name for name in names if name not in known]:
        raise CourseError(
            f"The browser needs {', '.join(unknown)}: "
            "add it to browser/settings.toml or to browser/requirements.txt."
        )
    found = [each for name in names for each in (*closure(known, known[name].depends), name)]
    return list(dict.fromkeys(found))


def serving_only(project: Project, names: Collection[str]) -> set[str]:
    """These packages, and those beneath them that no other package with a warm-up needs."""
    known = libraries(project)
    if unknown := sorted(set(names) - known.keys()):
        raise CourseError(f"No package is named {unknown[0]}. There are: {', '.join(known)}.")
    needs = {name: set(closure(known, [name])) for name in known}
    main = [name for name in known if settings.warm_up(project, name).exists()]
    others = [name for name in main if needs[name].isdisjoint(names)]
    return set(closure(known, list(names))) - set(closure(known, others))


def _from_pypi(wheel: Path, python_version: str) -> Library:
    with zipfile.ZipFile(wheel) as archive:
        tops = list(zipfile.Path(archive).iterdir())
        info = PathDistribution(next(top for top in tops if top.name.endswith(".dist-info")))
        name, requirements = info.name, [Requirement(line) for line in info.requires or []]
    browser = {
        "extra": "",
        "sys_platform": "emscripten",
        "platform_system": "Emscripten",
        "python_full_version": python_version,
        "python_version": python_version.rpartition(".")[0],
    }
    needed = [each for each in requirements if not each.marker or each.marker.evaluate(browser)]
    modules = [top.name.removesuffix(".py") for top in tops]
    return Library(
        canonicalize_name(name),
        sorted(module for module in modules if module.isidentifier()),
        [canonicalize_name(each.name) for each in needed],
        wheel,
    )


def _runs(name: str) -> bool:
    path = PurePosixPath(name)
    for_compilers = {".pyi", ".pyx", ".pxd", ".pxi", ".tp", ".h", ".hpp", ".c", ".cpp", ".a"}
    return "tests" not in path.parts and path.suffix not in for_compilers
