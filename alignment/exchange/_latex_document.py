"""What stands around the text in a LaTeX file. The fixed parts are the files in `latex/`."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from alignment.exchange._direction import has_right_to_left
from alignment.exchange._latex_text import command, escaped
from alignment.exchange._view import View

_LANGUAGE = re.compile(r"([a-z]{2,3})(-[A-Za-z0-9]{2,8})*")
_WIDTH = 100
_SHAPED = {"ARABIC": "arab", "SYRIAC": "syrc", "DEVANAGARI": "deva", "HEBREW": "hebr"}
"""Scripts whose letters and marks a font only joins if it is told so, with their OpenType tags."""


def document(parts: Sequence[str], settings: Iterable[str], body: Iterable[str]) -> bytes:
    """`parts` are the names of the preamble's files, after the one that all documents have."""
    folder = files("alignment.exchange") / "latex"
    preamble = [(folder / f"{name}.tex").read_text("utf-8") for name in ("common", *parts)]
    lines = [*preamble, *settings, "", r"\begin{document}", *map(_wrapped, body), r"\end{document}"]
    text = "".join(f"{line}\n" for line in lines)
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in set(text)}
    if tag := next((tag for name, tag in _SHAPED.items() if name in scripts), None):
        text = text.replace(r"{\sparescript}{dflt}", rf"{{\sparescript}}{{{tag}}}", 1)
    if has_right_to_left(text):
        text = text.replace(r"\usepackage{babel}", r"\usepackage[bidi=basic]{babel}", 1)
    return text.encode()


def languages(view: View, **codes: str) -> Iterator[str]:
    """Makes them known by their names. The first is the document's, and "editor" is the view's."""
    for n, (name, code) in enumerate((codes | {"editor": view.language}).items()):
        found = _LANGUAGE.fullmatch(code)
        tried = found.group(0, 1) if found else ("und", "und")
        yield command("editionlanguage" + "[main]" * (not n), name, *tried)


def listing(title: str, rows: Iterable[tuple[str, str]]) -> list[str]:
    """Under a `title`, each row's LaTeX with a text that explains it."""
    lines = [command("explained", latex, escaped(text)) for latex, text in rows]
    return [command("section*", escaped(title)), *lines] if lines else []


def _wrapped(line: str) -> str:
    """To LaTeX the end of a line is a space."""
    return textwrap.fill(line, _WIDTH, break_long_words=False, break_on_hyphens=False)
