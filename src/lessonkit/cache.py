"""Results stored under a digest of all that they depend on, and made again if they are damaged."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

from filelock import FileLock

_SEAL = ".contents"


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        content = part.encode(errors="surrogateescape") if isinstance(part, str) else part
        total.update(hashlib.sha256(content).digest())
    return total.hexdigest()[:16]


def files_in(*places: Path) -> list[Path]:
    """The files at or under these paths, without bytecode, hidden files or editors' backups."""
    found = []
    for place in places:
        if place.is_file():
            found.append(place)
        elif place.is_dir():
            found += files_in(*sorted(filter(_counts, place.iterdir())))
    return found


def _counts(path: Path) -> bool:
    return not path.name.startswith((".", "#", "__pycache__")) and not path.name.endswith("~")


def digest_files(paths: Iterable[Path]) -> str:
    """By content, since times change in a fresh clone and can stay the same after an edit."""
    return digest(*(part for path in paths for part in (path.name, path.read_bytes())))


def cached_folder(folder: Path, fill: Callable[[Path], object]) -> Path:
    """Have `fill` write `folder` unless it is intact. A killed or concurrent build leaves no half."""
    if is_intact(folder):
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent / ".lock"):
        if not is_intact(folder):
            draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix=".draft-"))
            try:
                fill(draft)
                write_whole(draft / _SEAL, _contents(draft))
                shutil.rmtree(folder, ignore_errors=True)
                draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    return folder


def is_intact(folder: Path) -> bool:
    """Whether a cached folder still holds just what it was filled with."""
    try:
        return (folder / _SEAL).read_bytes() == _contents(folder).encode()
    except OSError:
        return False


def discard(folder: Path) -> None:
    (folder / _SEAL).unlink(missing_ok=True)


def _contents(folder: Path) -> str:
    return json.dumps({p.relative_to(folder).as_posix(): sha256(p) for p in files_in(folder)})


def sha256(path: Path) -> str:
    """A file of the cache is read once, and again only if its size or time has changed."""
    status = path.stat()
    return _sha256(path, status.st_size, status.st_mtime_ns, status.st_ino)


@lru_cache(maxsize=1024)
def _sha256(path: Path, *_stamp: int) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def write_whole(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content.encode() if isinstance(content, str) else content)
    draft.replace(path)
