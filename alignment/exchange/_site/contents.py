"""A work's table of contents, with the first words of each chapter."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from alignment._differing.chapters import chapter_starts
from alignment.comparing import pair_between
from alignment.edition import Version
from alignment.exchange._site.elements import Html, own, tag
from alignment.exchange._site.work import Work

_OPENING = 90
"""The characters of a chapter's first words."""
_LOOKED_AT = 12
"""The segments among which those words are sought."""
_SHORTEST_OWN, _MOST_LINKED = 1000, 0.2
"""The characters of a chapter that only one version has, and the share that may still be linked."""


class _Entry(NamedTuple):
    page: int
    link: Html
    is_part: bool = False


def contents(work: Work) -> list[Html]:
    """The pages. After each, the chapters that begin within it, if they are worth a line."""
    entries = sorted([*_pages(work), *_within_pages(work)], key=lambda entry: entry.page)
    return [tag("li", one.link, class_="part" if one.is_part else None) for one in entries]


def _pages(work: Work) -> Iterator[_Entry]:
    reading, leading = work.reading, work.leading
    if len(reading.pages) == 1 and len(chapter_starts(leading)) > 1:
        return
    firsts: dict[str, int] = {}
    for n in range(len(leading.segments)):
        firsts.setdefault(reading.address(work.view.leading, n)[0].file, n)
    for number, page in enumerate(reading.pages):
        words = opening(leading, firsts[page.file]) if page.file in firsts else None
        yield _Entry(number, _link(page.file, own(page.title, page.language), words), page.part > 1)


def _within_pages(work: Work) -> Iterator[_Entry]:
    """All chapters of a short work, and of any work those that the leading version lacks."""
    pages, leading = work.reading.pages, work.view.leading
    listed = set()
    for at in sorted(range(len(work.edition.versions)), key=lambda at: at != leading):
        version = work.edition.versions[at]
        starts = chapter_starts(version)
        if at == leading:
            chosen = starts if len(pages) == 1 and len(starts) > 1 else []
        else:
            chosen = [one for one in _own_chapters(work, at, starts) if one[1] not in listed]
        for segment, title in chosen:
            listed.add(title)
            page, id = work.reading.address(at, segment)
            name = own(title if at == leading else f"{title} ({version.siglum})", version.language)
            link = _link(f"{page.file}#{id}", name, opening(version, segment))
            yield _Entry(pages.index(page), link, at != leading)


def _own_chapters(work: Work, at: int, starts: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    version = work.edition.versions[at]
    linked = {link.b for link in pair_between(work.edition, work.view.leading, at).links}
    for (first, title), (end, _) in pairwise([*starts, (version.running_count, "")]):
        length = version.segments[end - 1][1] - version.segments[first][0]
        shared = len(linked.intersection(range(first, end)))
        if linked and length >= _SHORTEST_OWN and shared <= _MOST_LINKED * (end - first):
            yield first, title


def _link(address: str, title: Html, words: Html | None) -> Html:
    return tag("a", tag("b", title), " ", words, href=address)


def opening(version: Version, segment: int) -> Html | None:
    """The first words from a segment on, without the headings and short lines before them."""
    for start, end in version.segments[segment : segment + _LOOKED_AT]:
        text = " ".join(version.text[start:end].split())
        is_heading = any(first <= start < last for first, last in version.headings)
        if not is_heading and len(text) > _OPENING // 3 and not text.isupper():
            cut = text if len(text) <= _OPENING else f"{text[:_OPENING].rsplit(' ', 1)[0]} …"
            return own(cut, version.language)
    return None
