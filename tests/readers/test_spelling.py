"""Every word that the built site shows is French, or listed in known-words.txt."""

import json
import re
from pathlib import Path

from bs4 import BeautifulSoup
from spylls.hunspell import Dictionary

from support.published import ADDRESSES
from support.scratch import ROOT

# Code, maths and raw outputs. English terms, in italics after a parenthesis, are left out too.
NOT_FRENCH = "pre, code, script, style, .katex, .dataframe, .simpletable"
WORD = re.compile(r"(?<![\w.])[a-zA-ZÀ-ÖØ-öø-ÿœŒæ]{2,}(?![\w(])")


def strings(value):
    if isinstance(value, dict):
        value = [
            item
            for key, item in value.items()
            if key in ("caption", "alt", "label", "tips", "texts", "text", "ticks") or "/" in key
        ]
    if isinstance(value, list):
        return [text for item in value for text in strings(item)]
    return [re.sub("<[^>]+>", " ", value)] if isinstance(value, str) else []


def texts(folder):
    for address in ADDRESSES:
        page = BeautifulSoup((folder / address / "index.html").read_bytes(), "html.parser").article
        for element in page.select(NOT_FRENCH):
            element.decompose()
        for gloss in page.select("em"):
            if str(gloss.previous_sibling).endswith("("):
                gloss.decompose()
        labels = [each["aria-label"] for each in page.select("[aria-label]")]
        yield address, " ".join([page.get_text(" "), *labels])
        for figure in page.select(".lk-explorable"):
            parts = json.loads((folder / figure["data-source"]).read_bytes())["parts"]
            yield address, " ".join(strings([part for part in parts if isinstance(part, dict)]))


def test_the_site_has_no_spelling_mistake(site):
    french = Dictionary.from_files(str(ROOT / "node_modules/dictionary-fr/index"))
    assert not french.lookup("vraissemblance")
    listed = Path(__file__).with_name("known-words.txt").read_text(encoding="utf-8")
    known = set(re.sub("#.*", "", listed).lower().split())
    places = {word: address for address, text in texts(site.folder) for word in WORD.findall(text)}
    unknown = {
        w: place for w, place in places.items() if w.lower() not in known and not french.lookup(w)
    }
    assert not unknown, "\n".join(f"{word} in {place}" for word, place in sorted(unknown.items()))
