"""The outputs of one cell, as they come, and no more of them than a page can bear."""

import io
import json
import re
from collections.abc import Callable

from lessonkit.kernel.outputs import displayed
from lessonschema import PROBLEM
from lessonschema.output import Bundle, Output

MAX_PRINTED = 20_000  # characters
MAX_DISPLAYED = 4_000_000  # characters of JSON
MAX_OUTPUTS = 100
_OVERWRITTEN = re.compile(r"(?m)^[^\n]*\r(?=[^\r\n])")


class Transcript(io.TextIOBase):
    """It stands for standard output too. `emit` hears each output, printed text piece by piece."""

    encoding = "utf-8"

    def __init__(self, emit: Callable[[Output], None] | None) -> None:
        self.outputs: list[Output] = []
        self.full = False
        self._emit = emit or (lambda _: None)
        self._printed = self._displayed = 0

    def write(self, text: str) -> int:
        if self.full or not text:
            return len(text)
        if kept := text[: MAX_PRINTED - self._printed]:
            last = self.outputs[-1] if self.outputs else None
            if not last or last["output_type"] != "stream":
                last = {"output_type": "stream", "name": "stdout", "text": ""}
                self.outputs.append(last)
            whole = last["text"] + kept
            if "\r" in whole[-len(kept) - 1 :]:  # a carriage return starts its line again
                whole = _OVERWRITTEN.sub("", whole)
            self._printed += len(whole) - len(last["text"])
            last["text"] = whole
            self._emit({**last, "text": kept})
        if kept != text:
            self._cut()
        return len(text)

    def show(self, bundle: Bundle) -> None:
        if self.full:
            return
        text = bundle.get("text/plain", "")
        if len(text) > MAX_PRINTED:
            bundle = {"text/plain": text[:MAX_PRINTED]}
        self._displayed += len(json.dumps(bundle))
        if self._displayed > MAX_DISPLAYED or len(self.outputs) >= MAX_OUTPUTS:
            return self._cut()
        self.insist(bundle)
        if len(text) > MAX_PRINTED:
            self._cut()

    def insist(self, bundle: Bundle) -> None:
        """Show this even past the limits."""
        self.outputs.append(displayed(bundle))
        self._emit(self.outputs[-1])

    def _cut(self) -> None:
        self.full = True
        message = "La sortie est trop longue : la suite n'est pas affichée."
        self.insist({PROBLEM: {"kind": "limit", "name": "", "message": message}})
