"""A pair or a whole work as a file that shows the same as the screen."""

from collections.abc import Iterable

from django.utils.translation import get_language, gettext

from alignment.edition import Edition
from alignment.exchange import FORMATS, View, left_out_of, write
from alignment.messages import Message, Progress
from annotations.exports.files import ExportedFile
from annotations.synopsis.comparison import Comparison, ShownPair, ignoring

# These keep everything, so they also get the pairs that the synopsis does not use.
COMPLETE = ("jsonl", "tei")
PLOTS = ("svg", "png")


def comparison_file(comparison: Comparison, format: str) -> ExportedFile:
    view = view_for(comparison.leading, comparison.switches)
    written = write(edition_for(comparison, format), format, view)
    return ExportedFile(written.content, name_for(comparison, format), FORMATS[format].media_type)


def view_for(leading: int, switches: Iterable[str], progress: Progress | None = None) -> View:
    """In the language that is active."""
    return View(
        leading=leading,
        ignore=ignoring(switches),
        translate=gettext,
        language=get_language() or "en",
        progress=progress,
    )


def name_for(comparison: Comparison, format: str) -> str:
    sigla = "-".join(version.siglum for version in comparison.columns)
    return f"{comparison.work.title[:60]} {sigla}.{FORMATS[format].extension}"


def losses_of(comparison: Comparison) -> dict[str, tuple[Message, ...]]:
    """What each format leaves out, with the switches as they are."""
    view = View(ignore=comparison.ignore)
    return comparison.remembered(
        ("losses", view.ignore), lambda: left_out_of(comparison.edition, view)
    )


def other_pairs(comparison: Comparison) -> list[ShownPair]:
    """The aligned pairs among the columns that are not compared on screen."""
    columns = comparison.columns
    used = [{columns[a], columns[b]} for a, b in comparison.ends]
    return [s for s in comparison.seen if s.versions <= set(columns) and s.versions not in used]


def edition_for(comparison: Comparison, format: str) -> Edition:
    if format in PLOTS:
        return comparison.in_sequence()
    if format not in COMPLETE:
        return comparison.edition
    at = comparison.columns.index
    ends = [(at(s.pair.a.version), at(s.pair.b.version)) for s in other_pairs(comparison)]
    return comparison.arranged(comparison.ends + ends)
