"""What the page asks of Python, with JSON both ways. `src/web/python/protocol.ts` has the types."""

import json
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from lessonkit.kernel.explain import Rule
from lessonkit.kernel.grader import grade
from lessonkit.kernel.outputs import problem_in
from lessonkit.kernel.session import Session
from lessonkit.kernel.variables import verify
from lessonschema.exercise import Check, Variable
from lessonschema.output import Grade, Output

COURSE_FILE = "course.json"  # written beside this module, in the archive that the browser gets


class Service:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        course = json.loads(Path(__file__).with_name(COURSE_FILE).read_bytes())
        self._rules: list[Rule] = course["rules"]
        self._sessions: dict[str, Session] = {}
        self._folder = Path.cwd()
        (self._folder / "data").symlink_to(Path(__file__).parents[2] / course["data"])

    def answer(self, action: str, given: str) -> str:
        return _to_json(getattr(self, action)(**json.loads(given)))

    def run(self, source: str, name: str, session: str) -> list[Output]:
        if session not in self._sessions:
            self._sessions[session] = Session(self._rules, self._emit, self._folder)
        return self._sessions[session].run(source, name)

    def reset(self, session: str) -> None:
        self._sessions.pop(session, None)

    def grade(self, source: str, check: Check) -> Grade:
        return grade(source, check, self._rules)

    def verify(self, session: str, variables: list[Variable]) -> Grade:
        return verify(self._namespace(session), variables)

    def complete(self, session: str, sources: list[str], **place: str) -> list[str]:
        from lessonkit.kernel import completion

        return completion.names_after(completion.scope(self._namespace(session), sources), **place)

    def hint(self, session: str, sources: list[str], called: str) -> str:
        from lessonkit.kernel import completion

        return completion.hint(completion.scope(self._namespace(session), sources), called)

    def _namespace(self, session: str) -> dict[str, Any]:
        return self._sessions[session].namespace if session in self._sessions else {}

    def call(self, target: str, arguments: dict[str, Any]) -> dict[str, Any]:
        import inspect

        answer = {}

        def call_target() -> None:
            module, _, name = target.rpartition(".")
            function = getattr(import_module(module), name)
            if "progress" in inspect.signature(function).parameters:
                arguments["progress"] = self._progress
            answer["value"] = function(**arguments)

        outputs = Session(self._rules).capture(call_target)
        return answer or {"problem": problem_in(outputs[-1])}

    def _emit(self, output: Output) -> None:
        self._notify(_to_json({"output": output}))

    def _progress(self, message: str, fraction: float | None = None) -> None:
        self._notify(_to_json({"message": message, "fraction": fraction}))


def _to_json(value: object) -> str:
    """JSON has no word for nan or inf: they become null."""
    try:
        return json.dumps(value, allow_nan=False)
    except ValueError:
        return json.dumps(json.loads(json.dumps(value), parse_constant=lambda _: None))
