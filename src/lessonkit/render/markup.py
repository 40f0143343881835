"""HTML that holds Markdown."""

import re

from lessonkit.source.prose import tidied

FEEDBACK = '<div class="lk-feedback" role="status"></div>'


def fenced(code: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}python\n{code}\n{fence}"


def block(tag: str, *content: str) -> str:
    return "\n\n".join([f'<{tag} markdown="1">', *content, f"</{tag.split()[0]}>"])


def span(attributes: str, markdown: str) -> str:
    return f'<div {attributes} markdown="span">{" ".join(markdown.split(chr(10)))}</div>'


def reason(text: str) -> str:
    return span('class="lk-reason" hidden="hidden"', tidied(text))
