"""The course's library and data as a wheel, which the site serves to notebooks."""

import base64
import hashlib
import zipfile
from pathlib import Path

from lessonkit.cache import cached_folder, digest
from lessonkit.project import Project
from lessonkit.runtime import settings
from lessonkit.runtime.archives import Entries

VERSION = "1.0"  # part of an address that downloaded notebooks hold: it must not change


def file_name(project: Project) -> str:
    return f"{settings.read(project).data_package}-{VERSION}-py3-none-any.whl"


def build(project: Project, own: Entries, requires: list[str]) -> Path:
    name, files = settings.read(project).data_package, dict(own)
    info = f"{name}-{VERSION}.dist-info"
    fields = [
        "Metadata-Version: 2.1",
        f"Name: {name}",
        f"Version: {VERSION}",
        "Requires-Python: >=3.11",
    ]
    files[f"{info}/METADATA"] = _lines(*fields, *(f"Requires-Dist: {each}" for each in requires))
    files[f"{info}/WHEEL"] = _lines(
        "Wheel-Version: 1.0", "Root-Is-Purelib: true", "Tag: py3-none-any"
    )

    def write(folder: Path) -> None:
        record = [f"{path},sha256={_hash(data)},{len(data)}" for path, data in files.items()]
        listed = files | {f"{info}/RECORD": _lines(*record, f"{info}/RECORD,,")}
        with zipfile.ZipFile(folder / file_name(project), "w") as wheel:
            for path, data in listed.items():
                wheel.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)

    key = digest(*files, *files.values())
    return cached_folder(project.cache / "tools" / "library" / key, write) / file_name(project)


def _lines(*lines: str) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
