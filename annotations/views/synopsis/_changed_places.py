"""The places of a text whose change the overview ranks, and what they are called."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from alignment._differing.groups import passage
from alignment._differing.notes import NOTES
from alignment.collating import Place
from alignment.comparing import Amount, Synopsis, change_along, change_by_chapter
from annotations.views.synopsis._bars import Bar
from annotations.views.synopsis._comparison import ComparisonPage

_OPENING_WORDS = 5
_STRETCHES = 25


def places_of(whole: Synopsis) -> list[Amount]:
    """For each pair its chapters, or else stretches of the running text, and the notes."""
    chapters = change_by_chapter(whole)
    if has_chapters(whole):
        return chapters
    stretches = _joined(one for one in change_along(whole, _STRETCHES) if not one.is_notes)
    return stretches + [one for one in chapters if one.is_notes]


def _joined(stretches: Iterable[Amount]) -> list[Amount]:
    """A long added or cut passage is one place, or its parts would fill the list."""
    found: list[Amount] = []
    for one in stretches:
        last = found[-1] if found and found[-1].rows.stop == one.rows.start else None
        if last and last.words + one.words in (last.added + one.added, last.cut + one.cut):
            sums = {
                name: getattr(last, name) + getattr(one, name) for name in ("words", "added", "cut")
            }
            found[-1] = replace(last, rows=range(last.rows.start, one.rows.stop), **sums)
        else:
            found.append(one)
    return found


def has_chapters(whole: Synopsis) -> bool:
    return sum(not chapter.is_notes for chapter in whole.chapters) > 1


def place_bar(comparison: ComparisonPage, amount: Amount) -> Bar:
    share, url = 100 * amount.share, comparison.url("synopsis", row=amount.rows.start)
    if amount.is_notes:
        return Bar((NOTES.translated(_),), share, url)
    if not has_chapters(comparison.synopsis):
        column, place, words = _cited(comparison.synopsis, amount)
        return Bar((words,), share, url, comparison.columns[column].language, place)
    if amount.title:
        return Bar((amount.title,), share, url, comparison.columns[comparison.leading].language)
    return Bar((_("Beginning"),), share, url)


def _cited(whole: Synopsis, amount: Amount) -> tuple[int, str, str]:
    """The version that has more of a stretch, its lines or pages there, and its opening words."""
    rows = whole.rows[amount.rows.start : amount.rows.stop]
    shown = {
        at: [r.cells[at] for r in rows if r.cells[at].segments and not r.cells[at].moved]
        or [r.cells[at] for r in rows if r.cells[at].segments]
        for at in (amount.a, amount.b)
    }
    column = max(shown, key=lambda at: len(shown[at]))
    version, cells = whole.edition.versions[column], shown[column]
    lines = _from_to([line for cell in cells for line in cell.lines])
    pages = _from_to([cell.page.strip("[]") for cell in cells if cell.page])
    cited = Place(segment=0, line=lines, page="" if lines else pages).cited(_)
    opening = passage(version, [n for cell in cells[:_OPENING_WORDS] for n in cell.segments])
    words = Truncator(Truncator(opening).words(_OPENING_WORDS, "\N{NO-BREAK SPACE}…")).chars(50)
    return column, f"{version.siglum}, {cited}" if lines or pages else "", words


def _from_to(numbers: list[str]) -> str:
    return "–".join(dict.fromkeys(numbers[:1] + numbers[-1:]))
