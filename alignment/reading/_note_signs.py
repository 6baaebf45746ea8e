"""The sign that calls a note, and the signature with which an editor owns up to one."""

import re
from collections import Counter

from alignment.marked_text import Markup

_ROMAN = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i"),
        strict=True,
    )
)
_OTHERS = (
    r"(?:editor|translator|transcriber)['’]?s['’]? note"
    r"|note (?:by|of) the (?:editor|translator|transcriber)"
    r"|(?:anm\.|anmerkung) ?(?:d\.|de[sr]) ?"
    r"(?:hg|hrsg|herausg(?:ebers|eberin)?|übers(?:etzers|etzerin)?|ü|red(?:aktion)?)"
    r"|note d(?:u traducteur|e la traductrice|e l['’]éditeur)"
    r"|nota del (?:traductor|traduttore|editor|curatore)"
    r"|(?-i:A\. ?d\. ?(?:Ü|Hg|H)|N\.? ?[dD]\.? ?[TE]|N\. del [TE])"
)
_OPENING = re.compile(rf"(?i)[\[(]?(?:{_OTHERS})\.?\s?[\]):.—–]")
_SIGNATURE = re.compile(
    rf"(?i)(?:[\[(—–.!?-]\s?(?:{_OTHERS})"
    r"|(?:\[|[.!?)”\"’] ?(?:[—–]|--) ?)(?-i:Eds?|EDS?|Tr|TR|Trans|Transl|Editor|EDITOR|Translator"
    r"|TRANSLATOR))\.?[\])]?\.?$"
)
_ADDITION = re.compile(r"[.!?”\"’)]\s++(\[[^\[\]]++\])\.?$")


def start_of_anothers(note: str) -> int | None:
    """Where the words begin that are signed as with "—Ed.", but not as with a book's "(ed.)".

    That is the note's start, unless they were added to its sentences in square brackets.
    """
    if _OPENING.match(note):
        return 0
    if not (signature := _SIGNATURE.search(note, max(len(note) - 60, 0))):
        return None
    added = _ADDITION.search(note)
    return added.start(1) if added and added.start(1) + 1 < signature.start() else 0


def without_label(
    text: str, markup: tuple[Markup, ...], label: str
) -> tuple[str, tuple[Markup, ...]]:
    """A note's text and markup without the sign that it repeats at its start."""
    sign = re.escape(label.strip("[](){}. "))
    after = r"[\])}]\.?\s*|[.:]\s+|(?<![a-z])\s+|(?<=\W)|\s*(?=[A-ZÄÖÜ])"
    opening = re.match(rf"[\[({{]?{sign}(?:{after})", text)
    if not sign or not opening or opening.end() == len(text):
        return text, markup
    cut = opening.end()
    return text[cut:], tuple(
        one._replace(start=max(one.start - cut, 0), end=one.end - cut)
        for one in markup
        if one.end > cut
    )


class NoteNumbers:
    """A word processor stores no note's number, only how footnotes and endnotes are counted."""

    def __init__(self) -> None:
        self.formats = {"footnote": "decimal", "endnote": "lowerRoman"}
        """By the names that DOCX has for them."""
        self.starts = {"footnote": 1, "endnote": 1}
        self.restarting: set[str] = set()
        self._counts: Counter[str] = Counter()

    def next(self, kind: str) -> str:
        number = self.starts[kind] + self._counts[kind]
        self._counts[kind] += 1
        sign = _sign(number, self.formats[kind]) if 0 < number < 4000 else str(number)
        return sign.upper() if self.formats[kind].startswith("upper") else sign

    def end_section(self) -> None:
        for kind in self.restarting:
            del self._counts[kind]


def _sign(number: int, format: str) -> str:
    if format.endswith("Roman"):
        sign = ""
        for value, letters in _ROMAN:
            times, number = divmod(number, value)
            sign += letters * times
        return sign
    if format == "chicago" or format.endswith("Letter"):
        signs = "*†‡§" if format == "chicago" else "abcdefghijklmnopqrstuvwxyz"
        rounds, place = divmod(number - 1, len(signs))
        return signs[place] * (rounds + 1)
    return str(number)
