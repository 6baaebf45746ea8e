"""Where sentences stand in for clauses, because a version's language has no segmenter."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from alignment.segmenting._edus import has_segmenter
from alignment.segmenting._language import primary_language
from annotations.models import Level, Pair, Segmentation, Version
from annotations.terms import language_name


def without_clauses(pairs: Iterable[Pair]) -> list[Version]:
    """Read off the segments, so that it holds for every run, and for a pair without one."""
    sides = dict.fromkeys(side for pair in pairs for side in (pair.a, pair.b))
    return [side.version for side in sides if _has_only_sentences(side)]


def clause_notices(pairs: Iterable[Pair]) -> list[str]:
    notice = _(
        "Clauses are found in German and English only, so %(siglum)s (%(language)s) is split into "
        "sentences here. You can split those further in the workbench."
    )
    return [
        notice % {"siglum": version.siglum, "language": language_name(version.language)}
        for version in without_clauses(pairs)
    ]


def _has_only_sentences(side: Segmentation) -> bool:
    if side.level != Level.EDU or side.is_due:
        return False
    if has_segmenter(primary_language(side.version.language), None):
        return False
    # The file may have brought its own clauses.
    rows = side.version.segmentations.values_list("level", "starts", "automatic")
    found = {level: (starts, automatic) for level, starts, automatic in rows}
    return set(found[Level.EDU][1]) <= set().union(*found[Level.SENTENCE])
