"""A pair or a whole work as a file that shows the same as the screen."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.utils.translation import get_language, gettext, override

from alignment.edition import Edition
from alignment.exchange import FORMATS, View, left_out_of, write
from alignment.messages import Message, Progress
from annotations.exports.files import ExportedFile
from annotations.exports.imprints import imprint_of, language_of, publication_of
from annotations.exports.originals import caveats_of, with_originals
from annotations.exports.word_links import (
    SITE,
    as_incomplete,
    asks_for_all,
    proposing,
    with_present_words,
    with_word_losses,
)
from annotations.models import Work
from annotations.refusals import Refused
from annotations.synopsis.comparison import Comparison, ignoring
from annotations.synopsis.shown_pairs import ShownPair

# These keep everything, so they also get the pairs that the synopsis does not use.
COMPLETE = ("jsonl", "tei", "tei-sources", "tei-parallel")
PLOTS = ("svg", "png")


def comparison_file(
    comparison: Comparison, format: str, words: str = "usual", *, insists: bool = False
) -> ExportedFile:
    """`words` is one of the `WORD_CHOICES`.

    The name says so if proposals for words are missing. A script reads no name, and so `insists`
    on having them if it asked for all.
    """
    choices = comparison.leading, comparison.apparatus_base, comparison.switches, comparison.colour
    edition, name = edition_for(comparison, format), name_for(comparison, format)
    proposed = proposing(comparison, edition, format, words)
    progress = comparison.words.progress(proposed)
    if insists and progress.is_under_way and asks_for_all(format, words):
        refusal = gettext(
            "The words are still being linked. Passages to come: %(count)d. Ask again in a moment, "
            "or export in the background."
        )
        raise Refused(refusal % {"count": progress.total - progress.done})
    edition = with_present_words(comparison, edition, format, proposed)
    written = file_of(comparison.work, edition, format, view_for(*choices))
    name = as_incomplete(name) if progress.is_under_way or progress.has_failed else name
    return ExportedFile(written, name, FORMATS[format].media_type)


def file_of(work: Work, edition: Edition, format: str, view: View) -> bytes:
    """A web edition has the work's imprint, and speaks the language that was chosen there."""
    if format != SITE:
        return write(edition, format, view).content
    publication = publication_of(work)
    view = replace(view, imprint=imprint_of(publication), language=language_of(publication))
    with override(view.language):
        return write(edition, format, view).content


def shown_in(comparison: Comparison) -> dict[str, Any]:
    """What a stored file notes, so that `access.may_fetch` can ask whether it is still seen."""
    layers = [*(one.edited_layer for one in comparison.seen), *comparison.remarked]
    return {
        "layer_ids": sorted({layer.pk for layer in layers if layer}),
        "run_ids": [one.run.pk for one in comparison.seen if one.run],
        "has_variant_decisions": bool(comparison.variant_decisions),
    }


def view_for(
    leading: int, base: int, switches: Iterable[str], colour: str, progress: Progress | None = None
) -> View:
    """In the language that is active."""
    return View(
        leading=leading,
        base=base,
        ignore=ignoring(switches),
        translate=gettext,
        language=get_language() or "en",
        progress=progress,
        colour=colour,
    )


def name_for(comparison: Comparison, format: str) -> str:
    sigla = "-".join(version.siglum for version in comparison.columns)
    if FORMATS[format].is_apparatus and FORMATS[format].many_pairs and format not in COMPLETE:
        sigla = f"{comparison.columns[comparison.apparatus_base].siglum} – {gettext('Apparatus')}"
    return f"{comparison.work.title[:60]} {sigla}.{FORMATS[format].extension}"


def losses_of(
    comparison: Comparison, words: str = "usual", *, waits: bool = False
) -> dict[str, tuple[Message, ...]]:
    """The formats that suit these versions, and what each leaves out with the present switches."""
    view = View(ignore=comparison.ignore)
    losses = comparison.of_variants(
        "losses", lambda: left_out_of(comparison.with_decisions(comparison.edition), view)
    )
    losses = with_word_losses(comparison, losses, words, waits)
    if (caveats := caveats_of(comparison)) is None:
        return {name: lost for name, lost in losses.items() if not FORMATS[name].needs_sources}
    return {
        name: lost + caveats if FORMATS[name].needs_sources else lost
        for name, lost in losses.items()
    }


def other_pairs(comparison: Comparison) -> list[ShownPair]:
    """The aligned pairs among the columns that are not compared on screen."""
    columns = comparison.columns
    used = [{columns[a], columns[b]} for a, b in comparison.ends]
    return [s for s in comparison.seen if s.versions <= set(columns) and s.versions not in used]


def edition_for(comparison: Comparison, format: str) -> Edition:
    if format in PLOTS:
        return comparison.in_sequence()
    if format in COMPLETE:
        return comparison.with_decisions(_with_all_pairs(comparison, format))
    if FORMATS[format].is_apparatus:
        return comparison.collation.edition
    return comparison.with_decisions(comparison.edition)


def _with_all_pairs(comparison: Comparison, format: str) -> Edition:
    at = comparison.columns.index
    ends = [(at(s.pair.a.version), at(s.pair.b.version)) for s in other_pairs(comparison)]
    edition = comparison.arranged(comparison.ends + ends)
    return with_originals(comparison, edition) if FORMATS[format].needs_sources else edition
