"""The parts of a Markdown text that need care: code, maths and computed values."""

import re
from collections.abc import Callable, Iterator

from frenchtext import spaced

_CODE = r"(?ms:^[ \t]*(?P<fence>```+|~~~+).*?^[ \t]*(?P=fence))|(?P<ticks>`+)[^`]+?(?P=ticks)"
# As in arithmatex, a dollar with a space on its inner side is a price.
MATHS = r"(?s:\$\$.+?\$\$)|(?<!\\)\$(?!\s)(?:\\.|[^\\$])+?(?<!\s)\$"
_PRICE = r"(?<=\d[ \u00a0\u202f])\$(?=[\s.,;:)»]|$)"
_ADDRESS = r"\]\([^)]*\)|<[a-z/!][^>]*>|https?://\S+|\{[ :][ .#][^}]*\}"
# What is not plain words.
PROTECTED = f"{_CODE}|{MATHS}|{_ADDRESS}"
# The spaces tell a value from TeX's own braces: \frac{{{ a }}}{2}.
_VALUE = re.compile(rf"{_CODE}|\{{\{{ (?P<value>(?s:.+?)) \}}\}}")
_BEFORE_ARGUMENT = re.compile(r"(?:[_^}\]]|\\[a-zA-Z]+)\s*$")
_SPEC = re.compile(r"(?s)(.+):(\+?(?:\.\d+[feg%]|d))")


def with_spaced_values(markdown: str) -> str:
    """Outside maths, where braces are never TeX's, `{{x}}` is `{{ x }}` too."""
    value = r"\{\{[ \u00a0]*(?P<value>(?s:.+?))[ \u00a0]*\}\}"
    pattern = f"{_CODE}|{MATHS}|{value}"
    return re.sub(pattern, lambda m: f"{{{{ {m['value']} }}}}" if m["value"] else m[0], markdown)


def unspaced_in_maths(markdown: str) -> Iterator[tuple[int, str]]:
    """Each `{{x}}` in a formula, with its offset. TeX would print its name, and say nothing."""
    for found in re.finditer(rf"{_CODE}|(?P<maths>{MATHS})", _VALUE.sub(_blank, markdown)):
        for value in re.finditer(r'\{\{([^{}\\\0]+|\w*"[^\0]+?")\}\}', found["maths"] or ""):
            yield found.start() + value.start(), value[1].strip()


def values_in(markdown: str) -> Iterator[tuple[int, str]]:
    """Each `{{ value }}`, with its offset."""
    for match in _VALUE.finditer(markdown):
        if match["value"]:
            yield match.start(), " ".join(match["value"].split())


def split_spec(value: str) -> tuple[str, str]:
    found = _SPEC.fullmatch(value)
    return (found[1], found[2]) if found else (value, "")


def fill(markdown: str, written: list[str]) -> str:
    remaining, blanked = iter(written), _VALUE.sub(_blank, markdown)
    formulas = [formula.span() for formula in re.finditer(MATHS, blanked)]

    def filled(match: re.Match[str]) -> str:
        if not match["value"]:
            return match[0]
        text, before = next(remaining), markdown[max(match.start() - 40, 0) : match.start()]
        in_maths = any(start < match.start() < end for start, end in formulas)
        # In `2^{{ n }}`, the braces are the value's: TeX would raise only its first digit.
        is_argument = _BEFORE_ARGUMENT.search(before) and not (
            before[-1] == " " and text[:1] in "+−"
        )
        return f"{{{text}}}" if in_maths and is_argument else text

    return _VALUE.sub(filled, markdown)


def typed_text(markdown: str) -> str:
    """The words and maths that the author typed; the rest is blanked, so offsets still hold."""
    outside = rf"(?P<maths>{MATHS})|{_ADDRESS}"
    return re.sub(outside, lambda m: m["maths"] or _blank(m), _VALUE.sub(_blank, markdown))


def _blank(match: re.Match[str]) -> str:
    """Not with spaces, which would make a price of a formula that starts or ends on a value."""
    return re.sub(r"[^\n]", "\0", match[0])


def tidied(markdown: str) -> str:
    """The text with French spacing, its prices kept out of maths, and its displays set apart."""
    kept: list[str] = []

    def put_aside(match: re.Match[str]) -> str:
        kept.append(match[0])
        return "\0"

    text = re.sub(
        rf"{_CODE}|(?P<price>{_PRICE})", lambda m: r"\$" if m["price"] else m[0], markdown
    )
    text = re.sub(rf"{_CODE}|(?s:\$\$(?P<tex>.+?)\$\$)", _set_apart, text)
    text = spaced(re.sub(PROTECTED, put_aside, text))
    return re.sub("\0", lambda _: kept.pop(0), text)


def _set_apart(match: re.Match[str]) -> str:
    """Jupyter takes $$…$$ anywhere; arithmatex, only as a paragraph."""
    if not match["tex"]:
        return match[0]
    above, _, before = match.string[: match.start()].rpartition("\n")
    after, _, below = match.string[match.end() :].partition("\n")
    if before.strip() or after.strip():
        return rf"$\displaystyle {' '.join(match['tex'].split())}$"
    opening = f"\n{before}" if above.rpartition("\n")[2].strip() else ""
    return opening + match[0] + ("\n" if below.partition("\n")[0].strip() else "")


def without_links(markdown: str, unwanted: Callable[[str], bool]) -> str:
    """Links whose target is `unwanted` become their text."""
    link = r"\[(?P<text>(?:[^\[\]]|\[[^\]]*\])*)\]\(<?(?P<target>[^)#>]+?\.\w+)(?:[#> ][^)]*)?\)"
    return re.sub(
        rf"{_CODE}|{link}(?:\{{[ :][^}}]*\}})?",
        lambda m: m["text"] if m["target"] and unwanted(m["target"]) else m[0],
        markdown,
    )


def map_maths(markdown: str, change: Callable[[str], str]) -> str:
    """Apply `change` to each formula, dollars included."""
    pattern = rf"{_CODE}|(?P<maths>{MATHS})"
    return re.sub(pattern, lambda m: change(m["maths"]) if m["maths"] else m[0], markdown)
