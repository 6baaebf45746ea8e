"""A work cut into pages: its chapters, and parts of those that are long."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from math import ceil

from alignment._differing.chapters import is_front_matter
from alignment.edition import Edition
from alignment.exchange._site.reading._bands import Band
from alignment.exchange._view import View
from alignment.messages import Message

_A_PAGE = 40_000
"""The most characters of one version on a page, but for a single band."""
_VERSIONS_A_PAGE = 4
"""More versions than these make the pages shorter."""
_A_TITLE_PAGE = 1500


@dataclass(frozen=True, kw_only=True)
class Page:
    """The parts of one chapter count from 1. `language` is that of the `title`.

    On a title page the leading version has only a few lines before its first chapter.
    """

    file: str
    title: str
    language: str
    part: int
    is_title_page: bool
    bands: range = field(repr=False)


def cut_into_pages(
    edition: Edition,
    view: View,
    bands: Sequence[Band],
    titles: dict[int, str],
    size: Callable[[int, range], int],
) -> Iterator[Page]:
    """`titles` has those of the chapters, by their first segments in the leading version."""
    cells = ([size(*cell) for cell in band.cells.items()] for band in bands)
    sizes = [max([*own, sum(own) // _VERSIONS_A_PAGE]) for own in cells]
    starts = {0: ""}
    for at, band in enumerate(bands if sum(sizes) > _A_PAGE else ()):
        if own := [titles[n] for n in band.cells.get(view.leading, ()) if n in titles]:
            last = max(starts)
            is_joined = is_front_matter(starts[last]) and sum(sizes[last:at]) < _A_TITLE_PAGE
            starts[last if is_joined else at] = own[0]
    language = edition.versions[view.leading].language
    whole = edition.title or edition.versions[view.leading].title
    untitled = view.say(Message("Beginning")) if len(starts) > 1 else whole
    ends = [*list(starts)[1:], len(bands)]
    for chapter, ((start, own_title), end) in enumerate(zip(starts.items(), ends, strict=True), 1):
        title = own_title or untitled or view.say(Message("Text"))
        parts = _parts(range(start, end), sizes)
        leading = (band.cells.get(view.leading) for band in bands[start:end])
        is_short = sum(size(view.leading, own) for own in leading if own) < _A_TITLE_PAGE
        is_title_page = is_short and is_front_matter(own_title) and end < len(bands)
        for part, held in enumerate(parts, 1):
            yield Page(
                file=f"{chapter}.html" if part == 1 else f"{chapter}-{part}.html",
                title=f"{title} ({part}/{len(parts)})" if len(parts) > 1 else title,
                language=language if own_title or title == whole else view.language,
                part=part,
                is_title_page=is_title_page,
                bands=held,
            )


def _parts(bands: range, sizes: Sequence[int]) -> list[range]:
    """Of about equal length."""
    *before, total = accumulate((sizes[at] for at in bands), initial=0)
    count = ceil(total / _A_PAGE)
    groups = groupby(bands, lambda at: before[at - bands.start] * count // (total + 1))
    return [range(own[0], own[-1] + 1) for own in (list(group) for _, group in groups)]
