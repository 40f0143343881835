"""Find in finished HTML the source that nothing understood, and that readers would see raw."""

import html
import re

_NOT_WORDS = re.compile(
    r'(?s)<(pre|code|script|style|math)\b.*?</\1>|<(span|div) class="arithmatex">.*?</\2>|<[^>]*>'
)
_RAW = re.compile(r"(?P<value>\{\{[^\n\0}]*\}*)|(?<![\w:\\])\\[a-zA-Z]{2,}(?:\{[^\n\0}]*\}?)?")


def leftovers(page: str) -> dict[str, str]:
    """What is wrong with each such fragment."""
    return {
        match[0]: f"readers would see `{match[0]}`: "
        + (
            "a value is written `{{ … }}` in prose, and with an f-string in code"
            if match["value"]
            else "TeX goes between dollars that touch it, in prose, in an exercise or in a `formula`"
        )
        for match in _RAW.finditer(html.unescape(_NOT_WORDS.sub("\0", page)))
    }
