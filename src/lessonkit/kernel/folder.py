"""The folder that cells work in: the course's data, the reader's files, and what cells write."""

import os
from pathlib import Path

# Whoever puts a file there gives it this time, so that any other time means that a cell wrote it.
UNWRITTEN = 0


def written(folder: Path) -> list[str]:
    """The files written since the last call."""
    names = []
    for place, folders, files in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        for path in (Path(place, name) for name in files if not name.startswith(".")):
            if path.is_file() and path.stat().st_mtime != UNWRITTEN:
                os.utime(path, (UNWRITTEN, UNWRITTEN))
                names.append(path.relative_to(folder).as_posix())
    return sorted(names)
