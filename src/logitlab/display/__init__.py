"""How the library's objects show themselves, through Jupyter's display protocol."""

from collections.abc import Collection

# The MIME types that the caller asks for. A notebook names none.
Wanted = Collection[str] | None
