"""What the build tells the page about the files that run Python."""

from typing import NotRequired, TypedDict


class Asset(TypedDict):
    """`file` is a name in `assets/python/`, or the whole address of a wheel that the site lacks.

    Only such a wheel has `integrity`, and its `bytes` is an estimate. The site's files are `xz`,
    but for rest archives: those are gzip, which can be expanded in the middle of an import.
    """

    file: str
    bytes: int
    xz: NotRequired[bool]
    integrity: NotRequired[str]


class Package(TypedDict):
    """`hot` comes before the package is used, and each of `rest` when Python opens a file of it.

    The modules of `preload` are imported at once, while the next download goes on.
    """

    hot: Asset
    rest: NotRequired[list[Asset]]
    depends: NotRequired[list[str]]
    preload: NotRequired[list[str]]


class Manifest(TypedDict):
    """Every cell gets `base`, the standard library first. `imports` has what each module needs.

    `implied` has, for a package, a pattern in the code that needs it without importing it.
    """

    worker: Asset
    wasm: Asset
    packages: dict[str, Package]
    base: list[str]
    imports: dict[str, list[str]]
    implied: dict[str, str]
