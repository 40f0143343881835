"""The course as `lessonkit new` copies it. Standard library only: the wheel's build runs this."""

import io
import zipfile
from pathlib import Path

ARCHIVE = "course.zip"
_PARTS = """
    .dependency-cruiser.cjs .prettierignore
    .gitattributes .github .gitignore .npmrc CHANGELOG.md LICENSE Makefile README.md benchmarks browser data
    docs eslint.config.js lessons mkdocs.yml package-lock.json package.json pyproject.toml
    requirements.txt scripts src tests tsconfig.json
"""


def pack(root: Path) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for part in _PARTS.split():
            for path in (root / part, *sorted((root / part).rglob("*"))):
                name = path.relative_to(root)
                stray = any(each.startswith((".", "__pycache__")) for each in name.parts[1:])
                if path.is_file() and not stray:
                    archive.write(path, name)
    return content.getvalue()


def copy_to(folder: Path) -> int:
    """Write the course and return its number of files, or write nothing if one is in the way."""
    package = Path(__file__).parent
    shipped = package / ARCHIVE
    content = shipped.read_bytes() if shipped.exists() else pack(package.parents[1])
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for target in (folder / name for name in archive.namelist()):
            in_the_way = [parent for parent in target.parents if parent.is_file()]
            if in_the_way or target.exists() or target.is_symlink():
                raise FileExistsError(in_the_way[0] if in_the_way else target)
        archive.extractall(folder)
        return len(archive.namelist())
