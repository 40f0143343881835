"""All that a site serves to run Python, and the manifest that tells its pages about it."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from lessonkit.cache import cached_folder, digest, digest_files, discard, files_in, is_intact
from lessonkit.project import Project
from lessonkit.runtime import archives, catalogue, own_code, scripts, settings, wheels
from lessonkit.runtime.archives import Entries
from lessonkit.runtime.manifest import Manifest, Package
from lessonkit.runtime.packing import Packer, split

FOLDER = "assets/python"
COURSE = "course"
_OPEN_ALL = "import site\nfor name in {}: open(site.getsitepackages()[0] + '/' + name).close()"

Piece = TypeVar("Piece")
Part = tuple[Piece, list[Path]]  # a piece of the manifest, and the files that it names
Own = tuple[Package, dict[str, list[str]]]  # the course's archive, and what its modules import


@dataclass(frozen=True)
class Runtime:
    files: dict[str, Path]  # by path in the site
    manifest: Manifest


def build(project: Project, own: Entries) -> Runtime:
    """`own` is the course's code and data, from `own_code.published`."""
    manifest, library_files = _libraries(project)
    (package, needs), own_files = _course(project, own, manifest, library_files)
    manifest["packages"][COURSE] = package
    manifest["base"].append(COURSE)
    manifest["imports"] |= needs
    return Runtime({f"{FOLDER}/{path.name}": path for path in library_files + own_files}, manifest)


def _libraries(project: Project) -> Part[Manifest]:
    worker = scripts.bundled(project, "worker")

    def make(folder: Path) -> Part[Manifest]:
        chosen, libraries = settings.read(project), catalogue.libraries(project)
        wasm = _engine(project)
        packer = Packer(project, libraries, wasm)
        base = catalogue.closure(libraries, [catalogue.STDLIB, *chosen.base])
        for name in dict.fromkeys([*base, *libraries]):
            packer.pack(libraries[name])
        for name, package in packer.packages.items():
            if depends := [other for other in libraries[name].depends if other not in base]:
                package["depends"] = depends
            if name in chosen.preload:
                package["preload"] = chosen.preload[name]
        optional = [library for name, library in libraries.items() if name not in base]
        manifest: Manifest = {
            "worker": archives.write_file(folder, "worker", worker.read_bytes()),
            "wasm": {"file": wasm.name, "bytes": wasm.stat().st_size, "xz": True},
            "packages": packer.packages,
            "base": base,
            "implied": chosen.implied,
            "imports": {module: [each.name] for each in optional for module in each.imports},
        }
        return manifest, [wasm, *packer.paths.values()]

    # The bundle's folder stands for Pyodide's version, and a wheel's folder for its content.
    kept = [wheels.stored(project, entry) for entry in wheels.wanted(project).values()]
    inputs = digest_files(files_in(settings.folder(project)))
    key = digest(worker.parent.name, inputs, *(path.parent.name for path in kept if path))
    return _cached(project, "libraries", key, make)


def _engine(project: Project) -> Path:
    wasm = (settings.pyodide_folder(project) / "pyodide.asm.wasm").read_bytes()
    _, [path] = _cached(
        project, "engine", digest(wasm), lambda to: (archives.write_file(to, "pyodide", wasm), [])
    )
    return path


def _course(project: Project, own: Entries, manifest: Manifest, files: list[Path]) -> Part[Own]:
    providers, stdlib = manifest["imports"], manifest["packages"][catalogue.STDLIB]
    own, chosen = own | own_code.kernel(project), settings.read(project)
    entries = {archives.SITE_PACKAGES + name: content for name, content in own.items()}
    data = f"{archives.SITE_PACKAGES}{chosen.data_package}/data/"
    late = [name for name in entries if name.startswith(data)]

    def make(folder: Path) -> Part[Own]:
        hot = {name: content for name, content in entries.items() if name not in late}
        # Opening a module is enough for the trace to compile it, which the page would do at
        # each start. One that does not parse stays as it is, for its lesson to report.
        modules = {name: hot.pop(name) for name in list(hot) if own_code.parses(name, hot[name])}
        script = _OPEN_ALL.format([name.removeprefix(archives.SITE_PACKAGES) for name in modules])
        packer = Packer(project, {}, _engine(project), {path.name: path for path in files})
        hot |= packer.trace(modules, [stdlib], script, "Compiling the course's library")
        package = split(folder, COURSE, entries, hot, late)
        return (package, own_code.needs(own, providers)), []

    key = digest(json.dumps([providers, stdlib, late]), *entries, *entries.values())
    return _cached(project, COURSE, key, make)


def _cached(
    project: Project, kind: str, key: str, make: Callable[[Path], Part[Piece]]
) -> Part[Piece]:
    """`make` writes files in the folder that it is given, and may name others in the cache."""
    root = project.cache / "tools" / "python"

    def fill(folder: Path) -> None:
        content, others = make(folder)
        part = [content, [os.path.relpath(path, root) for path in others]]
        (folder / "part.json").write_text(json.dumps(part), encoding="utf-8")

    this_code = digest_files(files_in(Path(__file__).parent))
    folder = cached_folder(root / kind / digest(key, this_code), fill)
    content, others = json.loads((folder / "part.json").read_bytes())
    if not all(map(is_intact, {(root / path).parent for path in others})):
        discard(folder)
        content, others = json.loads((cached_folder(folder, fill) / "part.json").read_bytes())
    return content, [*folder.glob("*.bin"), *(root / path for path in others)]
