"""From versions that were read to pairs that are being aligned."""

from collections.abc import Sequence

from annotations.models import Pair, Project, User, Work
from annotations.works.arranging import align_arranged, arrangement_of, compared
from annotations.works.pairs import compare_versions
from annotations.works.storing import Source, add_versions, create_work


def compare_sources(
    *, project: Project, actor: User, title: str, sources: Sequence[Source]
) -> list[Pair]:
    """A new work, whose versions are compared in the usual arrangement for their number."""
    work = create_work(project=project, actor=actor, title=title, sources=sources)
    return align_arranged(work=work, actor=actor)


def extend_work(*, work: Work, actor: User, sources: Sequence[Source]) -> list[Pair]:
    """The new versions go on the work's chain, or are compared with its base text."""
    arrangement = arrangement_of(work, adding=len(sources))
    added = add_versions(work=work, actor=actor, sources=sources)
    return [
        compare_versions(a=a, b=b, actor=actor, level=arrangement.level)
        for a, b in compared(arrangement.versions(), arrangement.base)
        if b in added
    ]
