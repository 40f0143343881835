"""The page's own TypeScript, run under Node: KaTeX, the painter and the checkers."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lessonkit import node
from lessonkit.errors import CourseError
from lessonkit.project import Project


class Tools:
    """One resident Node process; `src/web/build/serve.ts` lists what it offers."""

    def __init__(self, project: Project) -> None:
        self.script = script_of(project)
        self._process = subprocess.Popen(
            [node.program("node"), str(self.script)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def each(self, name: str, calls: Sequence[Sequence[Any]]) -> list[Any]:
        """Call a tool once for each list of arguments."""
        assert self._process.stdin
        assert self._process.stdout
        if not calls:
            return []
        try:
            request = json.dumps([name, calls], allow_nan=False)
        except ValueError:
            raise CourseError("this shows a size or a limit that is infinite or NaN") from None
        print(request, file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        if not answer:
            raise CourseError(f"Node stopped during `{name}`: its error is above.")
        results: list[Any] | str = json.loads(answer)
        if isinstance(results, str):
            raise CourseError(f"this cannot be shown: {results}")
        return results

    def one(self, name: str, *arguments: Any) -> Any:
        return self.each(name, [arguments])[0]

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()


def script_of(project: Project) -> Path:
    folder = node.bundle(
        project,
        "build",
        sources=[project.src / "web"],
        entryPoints=["src/web/build/serve.ts"],
        platform="node",
        outExtension={".js": ".mjs"},
    )
    return folder / "serve.mjs"
