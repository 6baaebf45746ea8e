"""The sentences of many versions in one list, each with its place."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import QuerySet

from annotations.models import Level, Segmentation, Version
from annotations.texts.segments import Segments


class Sentence(NamedTuple):
    work_id: int
    version_id: int
    text_id: int
    segment: int
    start: int
    end: int
    page: str
    wording: str


def sentences_of(versions: QuerySet[Version]) -> Iterator[Sentence]:
    """Past the cache of `segments_of`, which a whole project would only flush."""
    segmentations = Segmentation.objects.filter(version__in=versions, level=Level.SENTENCE)
    rows = segmentations.select_related("text", "version").defer("automatic")
    for row in rows.order_by("version__work", "version"):
        owners = row.version.work_id, row.version_id, row.text_id
        segments = Segments(row.text, row.starts)
        for number, span in enumerate(segments.spans()):
            yield Sentence(
                *owners, number, *span, segments.page_of(number), segments.text_of(number)
            )
