"""Where a version's chapters start."""

import re
from collections import Counter
from collections.abc import Iterator

from alignment.edition import Version
from alignment.spans import Span, enclosing, paragraph_spans

_PART = "chapter|letter|book|part|volume|vol|act|kapitel|capitel|buch|th?eil|brief|band|akt|aufzug"
_MONTH = "jan|feb|m(?:ä|ae?|e)r|apr|ma[iy]|jun|jul|aug|sep|o[kc]t|nov|de[zc]"
_DATE = re.compile(rf"(?:am|den) \d\d?\.? (?:{_MONTH})[a-z]*\.?(?: \d{{4}}\.?)?", re.IGNORECASE)
_HEADING = re.compile(
    rf"(?:{_PART})\.?\s+(?:\d+|[ivxlc]+)\b.{{0,80}}"
    rf"|(?:\w+(?:te[rs]?|st|nd|rd|th)|\d+\.)\s+(?:{_PART})\.?"
    r"|(?:introduction|preface|epilogue|einleitung|vorrede|vorwort|nachwort)\.?",
    re.IGNORECASE,
)
_VOLUME = re.compile(
    r"\b(?:vol|volume|book|part|act|band|buch|th?eil|akt)\.? (?:\d+|[ivx]+)\b\.?"
    r"|\w+te[rs] (?:band|buch|th?eil|akt|aufzug)\b\.?",
    re.IGNORECASE,
)


def chapter_starts(version: Version) -> list[tuple[int, str]]:
    """The first segment and the title of each chapter. Headings in a row make one title.

    A version without marked headings is searched for paragraphs such as "CHAPTER IV." The
    dates of letters, such as "Am 4. Mai 1771", count too where they outnumber the headings.
    """
    text, running = version.text, version.text[: version.notes_start]
    paragraphs = list(paragraph_spans(running))
    headings = version.headings or [one for one in paragraphs if _HEADING.fullmatch(text, *one)]
    headings = [span for span in headings if span[0] < len(running)]
    dates = [span for span in paragraphs if _DATE.fullmatch(text, *span)]
    if len(dates) > len(headings):
        headings = sorted({*headings, *dates})
    merged: list[Span] = []
    for start, end in headings if version.segments else ():
        if merged and not text[merged[-1][1] : start].strip():
            start = merged.pop()[0]
        merged.append((start, end))
    titles = [" ".join(text[start:end].split()) for start, end in merged]
    return list(zip(enclosing(version.segments, merged), _told_apart(titles), strict=True))


def is_front_matter(title: str) -> bool:
    """Whether a part has no title, or just that of a volume."""
    return not title or bool(_VOLUME.fullmatch(title))


def _told_apart(titles: list[str]) -> Iterator[str]:
    """Where each volume counts its chapters anew, they get the volume in front."""
    counts, volume = Counter(titles), ""
    for title in titles:
        if found := _VOLUME.search(title):
            volume = f"{found[0]} "
        yield volume + title if counts[title] > 1 and not found else title
