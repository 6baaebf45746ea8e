"""Storing imported works so that importing them again adds nothing."""

from collections.abc import Container, Sequence

from django.db import transaction

from alignment.reading import Anchored, Reading
from alignment.spans import Span
from annotations.models import Pair, Project, Segmentation, Text, User, Version, Work
from annotations.services.pairs import create_pair
from annotations.services.segmenting import store_starts
from annotations.services.works import Source, create_work


def reading_of(
    text: str, sentences: Sequence[Span], headings: Sequence[Span], pages: Sequence[tuple[int, str]]
) -> Reading:
    return Reading(
        text=text,
        format="text",
        sentences=tuple(sentences) or None,
        headings=tuple(headings),
        pages=tuple(Anchored(offset, page) for offset, page in pages),
    )


def store_work(
    project: Project,
    actor: User,
    title: str,
    sources: Sequence[Source],
    besides: Container[int] = (),
) -> tuple[list[Version], bool]:
    """The versions for these sources, and whether they are new.

    A work of this title that has these texts is taken as it is, so a job can be begun again.
    `besides` are works that must not be taken.
    """
    texts = [source.reading.text for source in sources]
    for work in Work.objects.filter(project=project, title=title[:300], archived_at=None).order_by(
        "pk"
    ):
        stored = Text.objects.filter(version__work=work, number=1).order_by("version")
        if work.pk not in besides and list(stored.values_list("content", flat=True)) == texts:
            return list(work.versions.all()), False
    work = create_work(project=project, actor=actor, title=title, sources=sources)
    return list(work.versions.all()), True


def store_pair(
    a: Version, b: Version, actor: User, level: str, spans: Sequence[Sequence[Span]] = ()
) -> Pair:
    """With `spans`, a pair that is new has exactly these segments."""
    pair = create_pair(a=a, b=b, actor=actor, level=level)
    for version, given in zip((a, b), spans, strict=False):
        set_segments(version.segmentations.get(level=level), given)
    return Pair.objects.with_versions().get(pk=pair.pk)


def set_segments(segmentation: Segmentation, spans: Sequence[Span]) -> None:
    """Segments that somebody has corrected, or that a study has frozen, stay."""
    starts = [start for start, _end in spans]
    is_untouched = segmentation.revision <= 1 and segmentation.starts == segmentation.automatic
    if is_untouched and not segmentation.frozen and segmentation.starts != starts:
        with transaction.atomic():
            store_starts(segmentation, segmentation.text, starts, automatic=starts)
