"""Where each segment of a version starts and ends in the editor's TEI files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from alignment._revising import carry_span, replacements
from alignment.edition import Original, Version
from alignment.messages import InputError
from alignment.reading import ReadingOptions
from alignment.reading._files import tei_leaves
from alignment.reading._parts import chosen_part
from alignment.reading._refitting import Refit, refit, stretch_of
from alignment.reading._tei_tracing import Tracing
from alignment.spans import Span


@dataclass(frozen=True, kw_only=True)
class Placed:
    """`segments` are the version's, as spans of the `tracing`'s text.

    One whose words are not in the files is empty. `differs` says that the version's text is not
    what the files read, and `is_part` that they have more.
    """

    tracing: Tracing
    options: ReadingOptions
    segments: list[Span]
    differs: bool
    is_part: bool


def is_tei(original: Original | None) -> bool:
    """Whether these are the editor's own TEI files, which an export of Crossline's is not."""
    try:
        return bool(original and tei_leaves(original.files, ReadingOptions(**original.options)))
    except InputError:
        return False


def require_tei(versions: Sequence[Version]) -> None:
    if not any(is_tei(version.original) for version in versions):
        raise InputError(
            "This format gives your own TEI files back, and no version (%(sigla)s) was read from "
            "one. Choose the stand-off TEI instead.",
            sigla=", ".join(version.siglum for version in versions),
        )


def located(original: Original, running: str) -> Refit:
    """A text may occur twice in its file, so it is looked for in the part that was chosen."""
    chosen = ReadingOptions(**original.options)
    found = refit(original.files, running, chosen)
    whole = found.whole
    try:
        own = chosen_part(whole, chosen)
    except InputError:  # The reading that fits best may lack that chapter or page.
        return found
    if own is whole or (found.likeness == 1 and running not in own.text):
        return found
    last_chapter = len(whole.chapters) if chosen.chapter else None
    to_the_end = replace(chosen, last_chapter=last_chapter, last_page=None, end=None)
    before = len(whole.text) - len(chosen_part(whole, to_the_end).text)
    start, end = stretch_of(running, own.text)
    return replace(found, span=(before + start, before + end))


def placed(version: Version, original: Original) -> Placed:
    running = version.running_text
    found = located(original, running)
    tracing = Tracing(tei_leaves(original.files, found.options), found.options)
    # A text from Project Gutenberg is read without the licence before it.
    start, end = (tracing.text.find(found.whole.text) + edge for edge in found.span)
    count = version.running_count
    stretches = [((0, len(running)), (start, end), version.segments[:count])]
    if version.notes:
        stored = version.notes_start, len(version.text)
        stretches.append((stored, tracing.notes_of((start, end)), version.segments[count:]))
    segments: list[Span] = []
    differs = False
    for stored, read, spans in stretches:
        old, new = version.text[slice(*stored)], tracing.text[slice(*read)]
        segments += _moved(list(_carried(_moved(spans, -stored[0]), old, new)), read[0])
        differs |= old.split() != new.split()
    return Placed(
        tracing=tracing,
        options=found.options,
        segments=segments,
        differs=differs,
        is_part=end - start < len(tracing.reading.text),
    )


def _moved(spans: Sequence[Span], by: int) -> list[Span]:
    return [(start + by, end + by) for start, end in spans]


def _carried(spans: list[Span], old: str, new: str) -> Iterator[Span]:
    if old == new:
        yield from spans
        return
    changes = replacements(old, new, spans)
    for span in spans:
        start, end = carry_span(span, old, new, changes)
        yield start, max(start, end)
