"""The TypeScript of `src/web/python` that runs Pyodide, bundled for a worker or for Node."""

import json
import os
from pathlib import Path
from typing import Any

from lessonkit import node
from lessonkit.project import Project


def bundled(project: Project, entry: str) -> Path:
    """`entry` is "worker", "node/trace" or "node/replay"."""
    folder = node.bundle(
        project,
        "python/scripts",
        sources=[project.src / "web" / "python"],
        entryPoints=[
            f"src/web/python/{name}.ts" for name in ("worker", "node/trace", "node/replay")
        ],
        outExtension={".js": ".mjs"},
        external=["node:*", "ws"],
        minify=True,
        target="es2022",
    )
    return folder / f"{entry}.mjs"


def command(script: Path, plan: dict[str, Any], scratch: Path) -> list[str]:
    """How to run a script under Node. It leaves its results in `scratch`."""
    path = scratch / "plan.json"
    path.write_text(json.dumps(plan, default=_for_node), encoding="utf-8")
    return [node.program("node"), str(script), str(path)]


def _for_node(path: Path) -> str:
    """Node takes file names for UTF-8, whatever the locale."""
    return os.fsencode(path).decode()
