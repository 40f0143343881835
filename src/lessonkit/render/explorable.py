"""An explorable: its default setting as HTML, and all its settings as a file."""

import gzip
import itertools
import json
import re

from lessonkit.cache import digest
from lessonkit.errors import CourseError
from lessonkit.render.maths import Typesetter
from lessonkit.render.tools import Tools
from lessonschema import FORMULA
from lessonschema.explorable import Explorable

MAX_BYTES = 100_000  # compressed: it must load at once on a phone
FOLDER = "assets/explorables"


def render_explorable(
    explorable: Explorable, identifier: str, tools: Tools, maths: Typesetter
) -> tuple[str, dict[str, bytes]]:
    # Six digits place a point to well within a pixel.
    data = json.loads(json.dumps(explorable), parse_float=lambda text: float(f"{float(text):.6g}"))
    parts = data["parts"]
    formulas = [part[FORMULA] for part in parts if isinstance(part, dict) and FORMULA in part]
    for index in {formula["tex"]["ref"] for formula in formulas}:
        parts[index] = _template(parts[index], maths)
    content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    if len(content) > MAX_BYTES and (size := len(gzip.compress(content, 6))) > MAX_BYTES:
        raise CourseError(
            f"this explorable weighs {size // 1000} kB compressed, for {MAX_BYTES // 1000} at "
            "most: give it fewer settings, or fewer points that move"
        )
    address = f"{FOLDER}/{digest(content)}.json"
    return tools.one("renderExplorable", data, identifier, address), {address: content}


def _template(tex: str, maths: Typesetter) -> str:
    """The formula rendered once, with a word for the page to replace in each slot."""
    slots = itertools.count()
    marked = re.sub("@", lambda _: rf"\text{{SLOT{next(slots)}END}}", tex)
    # Inline, so that a long formula breaks at its signs on a narrow screen.
    formula = (rf"\displaystyle {marked}", False)
    for complaint in maths.learn([formula]).values():
        raise CourseError(complaint)
    return maths.html(formula)
