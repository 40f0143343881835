"""Runs inside Pyodide, so that replayed jobs can share an interpreter and not see each other."""

import sys
import warnings
from pathlib import Path
from types import ModuleType


class Isolation:
    """An import hook that hides the packages which a page would not have loaded yet."""

    def __init__(self) -> None:
        self._hidden: set[str] = set()
        self._set_aside: dict[str, ModuleType] = {}
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, *_: object) -> None:
        if name in self._hidden:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    def hide(self, modules: str) -> None:
        """Hide these modules, named with spaces between them, and no others."""
        sys.modules.update(self._set_aside)
        self._hidden = set(modules.split())
        prefixes = tuple(f"{name}." for name in self._hidden)
        names = [name for name in sys.modules if f"{name}.".startswith(prefixes)]
        self._set_aside = {name: sys.modules.pop(name) for name in names}

    def reset(self) -> None:
        """Undo what lessons commonly change: files in the working folder, and global settings."""
        self.hide("")
        for path in Path.home().iterdir():
            if path.is_file():
                path.unlink()
        if numpy := sys.modules.get("numpy"):
            numpy.set_printoptions(
                precision=8,
                threshold=1000,
                edgeitems=3,
                linewidth=75,
                suppress=False,
                sign="-",
                floatmode="maxprec",
                legacy=False,
            )
            numpy.seterr(all="warn", under="ignore")
            numpy.random.seed()
        if pandas := sys.modules.get("pandas"):
            with warnings.catch_warnings(action="ignore"):
                pandas.reset_option("^display")
        if sklearn := sys.modules.get("sklearn"):
            sklearn.set_config(transform_output="default", enable_metadata_routing=False)
        if matplotlib := sys.modules.get("matplotlib"):
            matplotlib.rcdefaults()
