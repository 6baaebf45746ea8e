"""Giving a version an upload's text or segments, as steps of an import that checked the right."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager

from django.db.models import Exists, OuterRef, Q, QuerySet

from alignment._importing.marked import markup_and_notes
from alignment.marked_text import MarkedText
from alignment.messages import InputError, Message
from alignment.reading import marked_text
from alignment.spans import Span
from annotations.models import (
    Layer,
    Pair,
    Segmentation,
    User,
    Version,
)
from annotations.models.studies import Assignment
from annotations.texts.corrections import correct_text
from annotations.texts.segmenting import store_starts
from annotations.works.recognising import is_mended_form
from annotations.works.revising import replace_files
from annotations.works.stored_files import has_files
from annotations.works.storing import Source
from annotations.works.ways_back import is_as_imported


def studied(pairs: QuerySet[Pair]) -> QuerySet[Pair]:
    """Those that somebody has been given, or in whose gold something is decided."""
    golds = Layer.objects.filter(pair=OuterRef("pk"), kind=Layer.Kind.GOLD)
    decided, ruled = golds.filter(decisions__active=True), golds.filter(rulings__active=True)
    assigned = Assignment.objects.filter(pair=OuterRef("pk"))
    return pairs.filter(Exists(assigned) | Exists(decided) | Exists(ruled))


def differs(version: Version, source: Source) -> bool:
    """Whether it has other words, or other headings, pages, notes, lacunae or markup than before.

    Of a release or a JSONL line, only words, markup and notes count. The same file never differs,
    though an earlier release may have read it otherwise.
    """
    text, new = version.current_text(), marked_text(source.reading)
    if not is_as_imported(version, text):
        return text.content != new.text
    if source.files:
        return text.marked != new and not has_files(version, source.files)
    if text.content != new.text:
        return True
    return markup_and_notes(text.marked) != markup_and_notes(new) and not _lacks(text.marked, new)


def _lacks(old: MarkedText, new: MarkedText) -> bool:
    """Older releases and plain JSONL lines do not hold all that a file gives."""
    names = ("lacunae", *markup_and_notes(old))
    return any(getattr(old, name) and not getattr(new, name) for name in names)


def mend_text(version: Version, actor: User, source: Source, replaced: Container[int]) -> Message:
    siglum, old, new = version.siglum, version.current_text(), source.reading.text
    if not is_as_imported(version, old):
        if source.files:
            raise InputError(
                "The text of %(siglum)s was corrected here, and the upload has another. The "
                "correction stays. To take the file, upload it as a new revision of that version.",
                siglum=siglum,
            )
        raise InputError(
            "The text of %(siglum)s was corrected here, and the upload has another. The correction "
            "stays. To import the other text, put the work in the archive first.",
            siglum=siglum,
        )
    pairs = Pair.objects.of_version(version)
    _spare_study(version, pairs, replaced)
    is_alike = is_mended_form(old.content, new)
    by_people = Layer.objects.by_editors().filter(pair__in=pairs)
    has_work = Q(decisions__active=True) | Q(word_decisions__active=True)
    if not is_alike and by_people.filter(has_work).exists():
        raise InputError(
            "The upload has quite another text for %(siglum)s, on which people have worked here. "
            "To replace that version, put it in the archive first.",
            siglum=siglum,
        )
    marked = marked_text(source.reading)
    gains_notes = marked.notes and not old.marked.notes
    carries_over = not source.files and not gains_notes and _lacks(old.marked, marked)
    reading = None if carries_over else source.reading
    with _thawed(version):
        text = correct_text(
            version=version, actor=actor, number=old.number, content=new, reading=reading
        )
    if source.files:
        replace_files(version, source.files, text.number)
        Version.objects.filter(pk=version.pk).update(read_as=dict(source.read_as))
    if new == old.content:
        return Message(
            "The markup, headings, pages, notes or lacunae of %(siglum)s have changed.",
            siglum=siglum,
        )
    if is_alike:
        return Message(
            "The text of %(siglum)s has changed. Its revisions show where.", siglum=siglum
        )
    return Message(
        "%(siglum)s has quite another text now. Its revisions keep the earlier one.", siglum=siglum
    )


def mend_segments(
    version: Version, level: str, spans: Sequence[Span], replaced: Container[int]
) -> bool:
    """Whether segments that the version had have changed."""
    text = {"text": version.current_text()}
    segmentation = version.segmentations.get_or_create(level=level, defaults=text)[0]
    starts, had = {start for start, _end in spans}, set(segmentation.starts)
    if had and had != starts:
        pairs = Pair.objects.of_version(version).filter(level=level)
        _spare_study(version, pairs, replaced)
        if (had ^ set(segmentation.automatic)) & (had ^ starts):
            raise InputError(
                "Segments of %(siglum)s were split or merged here, and the upload has others. The "
                "correction stays. To import the others, put the work in the archive first.",
                siglum=version.siglum,
            )
    if segmentation.found_for:  # Prescribed clauses are not found anew for another language.
        Segmentation.objects.filter(pk=segmentation.pk).update(found_for="")
    if had != starts:
        store_starts(segmentation, segmentation.text, starts, automatic=starts)
    return bool(had) and had != starts


def _spare_study(version: Version, pairs: QuerySet[Pair], replaced: Container[int]) -> None:
    for pair in studied(pairs):
        if pair.pk not in replaced:
            raise InputError(
                "The upload would change %(siglum)s, on which the study of %(pair)s rests. To "
                "import it all the same, put the work in the archive first.",
                siglum=version.siglum,
                pair=str(pair),
            )


@contextmanager
def _thawed(version: Version) -> Iterator[None]:
    """A running study freezes even the pairs that came with a release."""
    frozen = list(version.segmentations.filter(frozen=True).values_list("pk", flat=True))
    Segmentation.objects.filter(pk__in=frozen).update(frozen=False)
    yield
    Segmentation.objects.filter(pk__in=frozen).update(frozen=True)
