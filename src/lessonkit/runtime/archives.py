"""The files that the site serves: compressed, under a neutral name that changes with their content."""

import gzip
import io
import lzma
import zipfile
from pathlib import Path

from lessonkit.cache import digest
from lessonkit.runtime.manifest import Asset

Entries = dict[str, bytes]

SITE_PACKAGES = "site-packages/"  # names in an archive start from the standard library's folder
INDEX = ".rest"  # in a hot archive, a line for each other file: its archive's rank, then its name
DATA = "data"  # the name of an archive that holds one data file


def read_zip(path: Path) -> Entries:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def names_in(path: Path) -> list[str]:
    with zipfile.ZipFile(io.BytesIO(lzma.decompress(path.read_bytes()))) as archive:
        return archive.namelist()


def write_file(folder: Path, name: str, content: bytes) -> Asset:
    """With xz, which is a third smaller than gzip. The page expands it as it arrives."""
    return {**_named(folder, name, lzma.compress(content, check=lzma.CHECK_CRC32)), "xz": True}


def write_hot(folder: Path, name: str, entries: Entries) -> Asset:
    return write_file(folder, name, zipped(entries))


def write_rest(folder: Path, name: str, entries: Entries) -> Asset:
    """With gzip, which the worker can expand in the middle of an import."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as stream:
        stream.write(zipped(entries))
    return _named(folder, name, packed.getvalue())


def zipped(entries: Entries) -> bytes:
    """Stored and not deflated: files compress far better together."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for entry in sorted(entries):
            header = zipfile.ZipInfo(entry)
            header.create_system = 0  # the same bytes on every system
            archive.writestr(header, entries[entry])
    return content.getvalue()


def _named(folder: Path, name: str, content: bytes) -> Asset:
    # Not `.gz`: some servers would declare it an encoding, and browsers would undo it.
    path = folder / f"{name}.{digest(content)[:10]}.bin"
    return {"file": path.name, "bytes": path.write_bytes(content)}
