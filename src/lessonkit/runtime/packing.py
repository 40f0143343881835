"""Split each package into the files that its warm-up script opens, and the rest."""

import json
import logging
import subprocess
import tempfile
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from lessonkit.cache import cached_folder, digest, digest_files
from lessonkit.errors import CourseError
from lessonkit.project import Project
from lessonkit.runtime import archives, scripts, settings
from lessonkit.runtime.archives import DATA, INDEX, Entries
from lessonkit.runtime.catalogue import STDLIB, Library, closure
from lessonkit.runtime.manifest import Package

log = logging.getLogger("mkdocs.lessonkit")


@dataclass
class Packer:
    """Packs libraries, each after those that it depends on."""

    project: Project
    libraries: dict[str, Library]
    wasm: Path
    paths: dict[str, Path] = field(default_factory=dict)
    packages: dict[str, Package] = field(default_factory=dict)

    def pack(self, library: Library) -> None:
        if not isinstance(library.source, Path):
            self.packages[library.name] = {"hot": library.source}
            return
        names = closure(self.libraries, [STDLIB, *settings.read(self.project).base, library.name])
        below = [self.packages[name] for name in names[: names.index(library.name)]]
        script = settings.warm_up(self.project, library.name)
        can_run = all("integrity" not in package["hot"] for package in below)

        def fill(folder: Path) -> None:
            entries = library.entries()
            if not script.exists():
                hot = {}  # the packages that depend on this one carry the files that they use
            elif can_run:
                log.info("Packing %s for the browser", library.name)
                hot = self.trace(entries, below, script.read_text(encoding="utf-8"), script)
            else:
                hot = entries
            package = split(folder, library.name, entries, hot)
            (folder / "package.json").write_text(json.dumps(package), encoding="utf-8")

        tools = [Path(__file__).with_name(f"{name}.py") for name in ("archives", "catalogue")]
        tools += [Path(__file__), scripts.bundled(self.project, "node/trace")]
        inputs = [library.source, *tools, *([script] if script.exists() else [])]
        key = digest(digest_files(inputs), json.dumps(below), self.wasm.name)
        place = self.project.cache / "tools" / "python" / "packages" / f"{library.name}-{key}"
        folder = cached_folder(place, fill)
        self.packages[library.name] = json.loads((folder / "package.json").read_bytes())
        self.paths |= {path.name: path for path in folder.glob("*.bin")}

    def trace(self, entries: Entries, below: list[Package], script: str, name: object) -> Entries:
        """What the script opens, whichever package owns it, unless those below already carry it."""
        with tempfile.TemporaryDirectory() as temporary:
            scratch = Path(temporary)
            (scratch / "whole").write_bytes(archives.zipped(entries))
            plan = {
                "paths": {**self.paths, "wasm": self.wasm, "whole": scratch / "whole"},
                "wasm": {"file": "wasm", "xz": True},
                "packages": [*below, {"hot": {"file": "whole"}}],
                "script": script,
            }
            command = scripts.command(scripts.bundled(self.project, "node/trace"), plan, scratch)
            done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
            if done.returncode:
                raise CourseError(f"{name} failed in Pyodide:\n{done.stderr.strip()}")
            opened = archives.read_zip(scratch / "opened.zip")
        carried = {
            path for each in below for path in archives.names_in(self.paths[each["hot"]["file"]])
        }
        return {path: content for path, content in opened.items() if path not in carried}


def split(
    folder: Path, name: str, entries: Entries, hot: Entries, alone: Collection[str] = ()
) -> Package:
    """Write `hot` as one archive, each entry of `alone` as another, and what is left as a last."""
    left = {
        entry: data for entry, data in entries.items() if entry not in hot and entry not in alone
    }
    rests = [(DATA, {entry: entries[entry]}) for entry in alone] + [(f"{name}-rest", left)] * bool(
        left
    )
    index = [f"{rank} {entry}" for rank, (_, rest) in enumerate(rests) for entry in sorted(rest)]
    package = Package(
        hot=archives.write_hot(folder, name, hot | {INDEX: "\n".join(index).encode()})
    )
    if rests:
        package["rest"] = [archives.write_rest(folder, *rest) for rest in rests]
    return package
