"""Storing an imported version: anew, or over what an earlier import brought."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field

from django.db import transaction

from alignment.messages import InputError, Message, Progress
from annotations import access
from annotations.history import record_on
from annotations.imports.bulk.arrivals import note_arrival
from annotations.imports.bulk.mending_versions import differs, mend_segments, mend_text
from annotations.layers.overlay import Overlay
from annotations.models import (
    Layer,
    Pair,
    Project,
    Role,
    User,
    Version,
    Work,
)
from annotations.runs.clauses import may_be_cut_alike
from annotations.texts.segmenting import segment_anew
from annotations.works.pairs import create_pair
from annotations.works.recognising import Stored, Wanted, find_works, is_mended_form
from annotations.works.storing import Segments, Source, add_versions, create_work
from annotations.works.ways_back import last_imported


@dataclass
class Brought:
    """What became of one version. `outcome` is "imported", "updated" or "known"."""

    version: Version
    outcome: str
    notices: list[Message] = field(default_factory=list)


def known_works(
    project: Project, wanted: Sequence[Wanted], report: Progress
) -> Iterator[Work | None]:
    """What the project has of each. One that comes twice is looked for once the first is stored."""
    seen = set()
    for number, (one, work) in enumerate(zip(wanted, find_works(project, wanted), strict=True)):
        report("storing", number, len(wanted))
        key = one.title, *(source.reading.text for source in one.sources)
        yield find_works(project, [one])[0] if key in seen else work
        seen.add(key)


def store_work(project: Project, actor: User, wanted: Wanted) -> list[Brought]:
    """A work that the project does not have."""
    has_namesake = Work.objects.filter(project=project, title=wanted.title[:300], archived_at=None)
    notices = [Message("Another work has the same title.")] if has_namesake.exists() else []
    work = create_work(project=project, actor=actor, title=wanted.title, sources=wanted.sources)
    stored = zip(work.versions.all(), wanted.sources, strict=True)
    return [_arrived(one, wanted.title, source, notices) for one, source in stored]


def store_version(
    work: Work,
    actor: User,
    title: str,
    source: Source,
    stored: Stored | None,
    replaced: Container[int] = (),
) -> Brought:
    """Add the version to the work, or bring the `stored` one up to date.

    Raises `InputError` where that would undo a person's correction, or change the ground under a
    study's pair. Only the pairs in `replaced` are exempt from that.
    """
    access.require(actor, work.project_id, Role.LEAD)
    if stored is None:
        (version,) = add_versions(work=work, actor=actor, sources=[source])
        added = Message("The work has gained the version %(siglum)s.", siglum=version.siglum)
        return _arrived(version, title, source, [added])
    version, segments = stored.version, source.segments
    if version.archived_at:
        raise InputError(
            "The version %(siglum)s is in the archive. Restore it first.", siglum=version.siglum
        )
    notices = []
    with transaction.atomic():
        is_mended = differs(version, source)
        flagged = _flagged(version) if is_mended or segments else 0
        if is_mended:
            notices.append(mend_text(version, actor, source, replaced))
            for segmentation in version.segmentations.filter(revision__gt=0).order_by("-level"):
                if segmentation.level not in segments and not may_be_cut_alike(segmentation):
                    segment_anew(segmentation)
        cut = [mend_segments(version, level, segments[level], replaced) for level in segments]
        if any(cut):
            record_on(work, actor=actor, action="resegment", version=version.pk)
            notices.append(
                Message("The segments of %(siglum)s have changed.", siglum=version.siglum)
            )
        if notices and (more := _flagged(version) - flagged) > 0:
            notices.append(
                Message("Links that were made here and now need a review: %(count)s.", count=more)
            )
        number = version.current_text().number if is_mended else last_imported(version)
        note_arrival(version, title, source, number)
    return Brought(version, "updated" if notices else "known", notices)


def store_version_again(
    work: Work, actor: User, title: str, source: Source, stored: Stored | None
) -> Brought:
    """Like `store_version`, but a file that the project has since corrected is here already."""
    try:
        return store_version(work, actor, title, source, stored)
    except InputError:
        if not stored or stored.version.archived_at or not stored.has_text(source):
            raise
        text, today = source.reading.text, stored.text
        if not is_mended_form(text, today):
            raise
        if text == today and (source.files or not _came_so(stored.version, source.segments)):
            raise
    since = Message(
        "%(siglum)s has been corrected since, and stays so.", siglum=stored.version.siglum
    )
    return Brought(stored.version, "known", [since])


def store_pair(a: Version, b: Version, actor: User, level: str) -> tuple[Pair, bool]:
    """The pair, which may have `b` first, and whether it is new."""
    is_new = find_pair(a, b, level) is None
    pair = create_pair(a=a, b=b, actor=actor, level=level)
    return Pair.objects.with_versions().get(pk=pair.pk), is_new


def find_pair(a: Version, b: Version, level: str) -> Pair | None:
    pairs = Pair.objects.with_versions().filter(level=level)
    return pairs.of_version(a).of_version(b).first()


def _arrived(version: Version, title: str, source: Source, notices: list[Message]) -> Brought:
    note_arrival(version, title, source, 1)
    return Brought(version, "imported", list(notices))


def _came_so(version: Version, segments: Segments) -> bool:
    given = {level: [start for start, _end in spans] for level, spans in segments.items()}
    came = dict(version.segmentations.values_list("level", "automatic"))
    return all(came.get(level) == starts for level, starts in given.items())


def _flagged(version: Version) -> int:
    """In the layers that people keep outside a study."""
    layers = Layer.objects.by_editors().filter(
        pair__in=Pair.objects.of_version(version), revision__gt=0
    )
    overlays = (Overlay(layer.pair, layer, None) for layer in layers.filter(assignment=None))
    return sum(link.state == "flagged" for one in overlays for link in one.cells.values())
