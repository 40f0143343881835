"""Where a course keeps its files."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from lessonkit.cache import files_in
from lessonkit.errors import CourseError, at
from lessonkit.kernel.explain import Rule, available


@dataclass(frozen=True)
class Project:
    root: Path

    @classmethod
    def around(cls, folder: Path) -> "Project":
        for root in (folder.resolve(), *folder.resolve().parents):
            if (root / "mkdocs.yml").is_file():
                return cls(root)
        raise CourseError(f"No mkdocs.yml in {folder} or above: run this inside a course.")

    @property
    def lessons(self) -> Path:
        return self.root / "lessons"

    @property
    def docs(self) -> Path:
        return self.root / "docs"

    @property
    def data(self) -> Path:
        return self.root / "data"

    @property
    def src(self) -> Path:
        return self.root / "src"

    @property
    def records(self) -> Path:
        return self.root / "tests" / "numbers"

    @property
    def cache(self) -> Path:
        return self.root / ".cache"

    def libraries(self) -> list[Path]:
        """The course's own Python packages. They are published whole."""
        packages = sorted(path.parent for path in self.src.glob("*/__init__.py"))
        return [package for package in packages if package.name != "lessonkit"]

    def loose_files(self) -> list[Path]:
        """What else lies where lessons import from: helpers, their files, and the lessons."""
        apart = {*self.libraries(), self.src / "lessonkit", self.src / "web"}
        in_src = [path for path in sorted(self.src.glob("[!._]*")) if path not in apart]
        return files_in(self.lessons, *in_src, *self.src.glob("_*.py"))

    def is_lesson(self, path: Path) -> bool:
        if path.parent != self.lessons or path.suffix != ".py" or path.name.startswith(("_", ".")):
            return False
        return any(line.startswith(("# %%", "#%%")) for line in read_text(path).splitlines())

    def explanations(self) -> list[Rule]:
        """The course's French explanations for the errors of its field."""
        path = self.lessons / "explanations.yml"
        try:
            rules = (yaml.safe_load(read_text(path)) or []) if path.exists() else []
        except yaml.YAMLError as error:
            raise CourseError(at("lessons/explanations.yml", 1, f"not YAML: {error}")) from None
        packages = {script.stem for script in self.root.glob("browser/warmup/*.py")} - {"python"}
        return [*rules, available(sorted(packages))]


def read_text(path: Path) -> str:
    """An author's file, whichever editor saved it."""
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(
        path.read_bytes() or b"\n", user_encodings=["utf-8", "windows-1252"]
    ).unicode_markup
    return (text or "").replace("\r\n", "\n").replace("\r", "\n")
