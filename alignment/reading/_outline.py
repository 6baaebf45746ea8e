"""What is derived from a finished text: its given units, its chapters and its language code."""

import re
from itertools import pairwise

from alignment.reading._left_out import one_line
from alignment.reading._result import Chapter
from alignment.spans import Span, trimmed

_TWO_LETTERS = {
    name: code
    for code, names in {
        "de": "deu ger german deutsch",
        "en": "eng english",
        "fr": "fra fre french",
        "it": "ita italian",
        "es": "spa spanish",
        "nl": "nld dut dutch",
        "la": "lat latin",
        "pt": "por portuguese",
        "ru": "rus russian",
    }.items()
    for name in names.split()
}


def unit_spans(text: str, starts: list[int], ends: list[int]) -> tuple[Span, ...] | None:
    """From each start to the next start or end."""
    if not (opening := set(starts)):
        return None
    cuts = sorted({*starts, *ends, len(text)})
    spans = (trimmed(text, span) for span in pairwise(cuts) if span[0] in opening)
    return tuple((start, end) for start, end in spans if start < end) or None


def chapters(text: str, headings: list[Span], levels: dict[int, int]) -> tuple[Chapter, ...]:
    """Headings of one level that follow each other, as "§ 1" and its title do, make one chapter."""
    opened: list[tuple[int, int, int]] = []
    for start, end in headings:
        level = levels[start]
        if opened and opened[-1][1:] == (start - 2, level):
            start = opened.pop()[0]
        opened.append((start, end, level))
    ranks = {level: rank for rank, level in enumerate(sorted({entry[2] for entry in opened}), 1)}
    ends = dict.fromkeys(ranks, len(text))
    found = []
    for start, end, level in reversed(opened):
        found.append(Chapter(one_line(text[start:end]), ranks[level], (start, ends[level])))
        ends.update({deeper: start - 2 for deeper in ranks if deeper >= level})
    return tuple(reversed(found))


def language_code(tag: str | None) -> str | None:
    code = re.split("[-_]", (tag or "").strip().lower())[0]
    code = _TWO_LETTERS.get(code, code)
    return code if re.fullmatch("[a-z]{2,3}", code) and code not in {"und", "mul", "zxx"} else None
