"""Storing an imported version: anew, or over what an earlier import brought."""

import logging
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Exists, OuterRef, QuerySet

from alignment.messages import InputError, Message
from alignment.reading import Anchored, Reading
from alignment.spans import Span
from annotations.models import (
    Layer,
    Pair,
    Project,
    Segmentation,
    Upload,
    User,
    Version,
    Work,
)
from annotations.models.imports import Arrival
from annotations.models.studies import Assignment
from annotations.overlay import Overlay
from annotations.refusals import Refused, Stale
from annotations.services.corrections import correct_text
from annotations.services.history import record
from annotations.services.pairs import create_pair
from annotations.services.segmenting import segment_anew, store_starts
from annotations.services.studies.recognising import Stored, Wanted, is_mended_form
from annotations.services.works import Source, add_versions, beside_text, create_work

Segments = Mapping[str, Sequence[Span]]
"""For each level that an upload prescribes, a version's segments."""

_log = logging.getLogger(__name__)
DESCRIPTION = ("siglum", "title", "date", "language", "source_note")


@dataclass(frozen=True)
class Entry:
    """A row of an import's report. `outcome` is "imported", "updated", "known" or "failed"."""

    name: str
    outcome: str
    notices: Sequence[Message] = ()
    work: Work | None = None


@dataclass
class Brought:
    """What became of one version. `outcome` is "imported", "updated" or "known"."""

    version: Version
    outcome: str
    notices: list[Message] = field(default_factory=list)


def failed(name: str, error: InputError, work: Work | None = None) -> Entry:
    return Entry(name, "failed", [error.message], work)


@contextmanager
def explained(name: str) -> Iterator[None]:
    """Whatever stops one work becomes an `InputError`, so that the hundreds after it still come.

    Only a passing fault goes through, for which the whole job is begun again.
    """
    try:
        yield
    except (InputError, Stale, OperationalError, InterfaceError):
        raise
    except Refused as refusal:
        raise InputError("%(cause)s", cause=str(refusal)) from refusal
    except Exception as error:
        _log.exception("%r could not be imported", name)
        raise InputError("This could not be stored. The server’s log has the cause.") from error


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
    project: Project, actor: User, wanted: Wanted, segments: Sequence[Segments]
) -> list[Brought]:
    """A work that the project does not have."""
    has_namesake = Work.objects.filter(project=project, title=wanted.title[:300], archived_at=None)
    notices = [Message("Another work has the same title.")] if has_namesake.exists() else []
    work = create_work(project=project, actor=actor, title=wanted.title, sources=wanted.sources)
    stored = zip(work.versions.all(), wanted.sources, segments, strict=True)
    return [_arrived(version, wanted.title, *given, notices) for version, *given in stored]


def store_version(
    work: Work,
    actor: User,
    title: str,
    source: Source,
    stored: Stored | None,
    segments: Segments,
    replaced: Container[int] = (),
) -> Brought:
    """Add the version to the work, or bring the `stored` one up to date.

    Raises `InputError` where that would undo a person's correction, or change the ground under a
    study's pair. Only the pairs in `replaced` are exempt from that.
    """
    if stored is None:
        (version,) = add_versions(work=work, actor=actor, sources=[source])
        added = Message("The work has gained the version %(siglum)s.", siglum=version.siglum)
        return _arrived(version, title, source, segments, [added])
    version, text = stored.version, source.reading.text
    if version.archived_at:
        raise InputError(
            "The version %(siglum)s is in the archive. Restore it first.", siglum=version.siglum
        )
    notices = []
    with transaction.atomic():
        is_mended = text != stored.texts[-1] or _differs_beside_text(version, source)
        flagged = _flagged(version) if is_mended or segments else 0
        if is_mended:
            notices.append(_mend_text(version, actor, source, replaced))
            for segmentation in version.segmentations.filter(revision__gt=0).order_by("-level"):
                if segmentation.level not in segments:
                    segment_anew(segmentation)
        cut = [_mend_segments(version, level, segments[level], replaced) for level in segments]
        if any(cut):
            record(project_id=work.project_id, actor=actor, action="resegment", version=version.pk)
            notices.append(
                Message("The segments of %(siglum)s have changed.", siglum=version.siglum)
            )
        if notices and (more := _flagged(version) - flagged) > 0:
            notices.append(
                Message("Links that were made here and now need a review: %(count)s.", count=more)
            )
        number = version.current_text().number if is_mended else _last_imported(version)
        _note_arrival(version, title, source, number)
    return Brought(version, "updated" if notices else "known", notices)


def store_version_again(
    work: Work, actor: User, title: str, source: Source, stored: Stored | None, segments: Segments
) -> Brought:
    """Like `store_version`, but a file that the project has since corrected is here already."""
    try:
        return store_version(work, actor, title, source, stored, segments)
    except InputError:
        if not stored or stored.version.archived_at or not stored.has_text(source):
            raise
        text, today = source.reading.text, stored.texts[-1]
        if not is_mended_form(text, today):
            raise
        if text == today and (source.files or not _came_so(stored.version, segments)):
            raise
    since = Message(
        "%(siglum)s has been corrected since, and stays so.", siglum=stored.version.siglum
    )
    return Brought(stored.version, "known", [since])


def redescribe(version: Version, actor: User, source: Source) -> Message | None:
    """Take the source's description where nobody here has changed it, and say if anything did."""
    last = version.arrivals.last()
    sigla = version.work.versions.listed().values_list("siglum", flat=True)
    before = {name: getattr(version, name) for name in DESCRIPTION}
    taken = {
        name: getattr(source, name)
        for name, value in before.items()
        if last and value == last.description[name] and value != getattr(source, name)
    }
    if source.siglum in sigla:
        taken.pop("siglum", None)
    if not taken:
        return None
    Version.objects.filter(pk=version.pk).update(**taken)
    version.refresh_from_db()
    said = {"action": "describe-version", "before": before}
    record(project_id=version.work.project_id, actor=actor, **said)
    return Message("The description of %(siglum)s has changed.", siglum=version.siglum)


def store_pair(a: Version, b: Version, actor: User, level: str) -> tuple[Pair, bool]:
    """The pair, which may have `b` first, and whether it is new."""
    is_new = find_pair(a, b, level) is None
    pair = create_pair(a=a, b=b, actor=actor, level=level)
    return Pair.objects.with_versions().get(pk=pair.pk), is_new


def find_pair(a: Version, b: Version, level: str) -> Pair | None:
    pairs = Pair.objects.with_versions().filter(level=level)
    return pairs.of_version(a).of_version(b).first()


def studied(pairs: QuerySet[Pair]) -> QuerySet[Pair]:
    """Those that somebody has been given, or in whose gold something is decided."""
    golds = Layer.objects.filter(pair=OuterRef("pk"), kind=Layer.Kind.GOLD)
    decided, ruled = golds.filter(decisions__active=True), golds.filter(rulings__active=True)
    assigned = Assignment.objects.filter(pair=OuterRef("pk"))
    return pairs.filter(Exists(assigned) | Exists(decided) | Exists(ruled))


def _arrived(
    version: Version, title: str, source: Source, segments: Segments, notices: list[Message]
) -> Brought:
    for level, spans in segments.items():
        _set_segments(_segmentation(version, level), spans)
    _note_arrival(version, title, source, 1)
    return Brought(version, "imported", list(notices))


def _note_arrival(version: Version, title: str, source: Source, number: int) -> None:
    last = version.arrivals.last()
    known = last.description if last else vars(version)
    # What the upload leaves open, such as the language, was filled in when the version first came.
    description = {
        name: getattr(source, name) or (getattr(version, name) and known[name])
        for name in DESCRIPTION
    }
    said = {"work_title": title[:300], "description": description, "number": number}
    if last is None or any(getattr(last, name) != value for name, value in said.items()):
        Arrival.objects.create(version=version, **said)


def _came_so(version: Version, segments: Segments) -> bool:
    given = {level: [start for start, _end in spans] for level, spans in segments.items()}
    came = dict(version.segmentations.values_list("level", "automatic"))
    return all(came.get(level) == starts for level, starts in given.items())


def _last_imported(version: Version) -> int:
    last = version.arrivals.last()
    return last.number if last else 1


def _differs_beside_text(version: Version, source: Source) -> bool:
    """Whether a file has other headings, pages or notes than the file before it."""
    if not source.files:
        return False
    text, given = version.current_text(), beside_text(source.reading)
    return text.number == _last_imported(version) and any(
        [list(one) for one in given[name]] != getattr(text, name)
        for name in ("headings", "pages", "notes")
    )


def _mend_text(version: Version, actor: User, source: Source, replaced: Container[int]) -> Message:
    siglum, old, new = version.siglum, version.current_text(), source.reading.text
    if old.number != _last_imported(version):
        raise InputError(
            "The text of %(siglum)s was corrected here, and the upload has another. The correction "
            "stays. To import the other text, put the work in the archive first.",
            siglum=siglum,
        )
    pairs = Pair.objects.of_version(version)
    _spare_study(version, pairs, replaced)
    is_alike = is_mended_form(old.content, new)
    by_people = Layer.objects.filter(pair__in=pairs, annotator__isnull=False)
    if not is_alike and by_people.filter(decisions__active=True).exists():
        raise InputError(
            "The upload has quite another text for %(siglum)s, on which people have worked here. "
            "To replace that version, put it in the archive first.",
            siglum=siglum,
        )
    # Only a file has notes and lacunae. Otherwise those that are here must carry over.
    reading = source.reading if source.files or not (old.notes or old.lacunae) else None
    with _thawed(version):
        correct_text(version=version, actor=actor, number=old.number, content=new, reading=reading)
    if source.files:
        version.uploads.all().delete()
        for name, content in source.files:
            Upload.objects.create(version=version, name=name[-255:], content=content)
    if new == old.content:
        return Message("The headings, pages or notes of %(siglum)s have changed.", siglum=siglum)
    if is_alike:
        return Message(
            "The text of %(siglum)s has changed. Its revisions show where.", siglum=siglum
        )
    return Message(
        "%(siglum)s has quite another text now. Its revisions keep the earlier one.", siglum=siglum
    )


def _mend_segments(
    version: Version, level: str, spans: Sequence[Span], replaced: Container[int]
) -> bool:
    """Whether segments that the version had have changed."""
    segmentation = _segmentation(version, level)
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
    _set_segments(segmentation, spans)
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


def _segmentation(version: Version, level: str) -> Segmentation:
    text = {"text": version.current_text()}
    return version.segmentations.get_or_create(level=level, defaults=text)[0]


def _set_segments(segmentation: Segmentation, spans: Sequence[Span]) -> None:
    starts = [start for start, _end in spans]
    if segmentation.found_for:  # Prescribed clauses are not found anew for another language.
        Segmentation.objects.filter(pk=segmentation.pk).update(found_for="")
    if segmentation.starts != starts:
        store_starts(segmentation, segmentation.text, starts, automatic=starts)


def _flagged(version: Version) -> int:
    """In the layers that people keep outside a study."""
    layers = Layer.objects.filter(
        pair__in=Pair.objects.of_version(version), annotator__isnull=False, revision__gt=0
    )
    overlays = (Overlay(layer.pair, layer, None) for layer in layers.filter(assignment=None))
    return sum(link.state == "flagged" for one in overlays for link in one.cells.values())


@contextmanager
def _thawed(version: Version) -> Iterator[None]:
    """A running study freezes even the pairs that came with a release."""
    frozen = list(version.segmentations.filter(frozen=True).values_list("pk", flat=True))
    Segmentation.objects.filter(pk__in=frozen).update(frozen=False)
    yield
    Segmentation.objects.filter(pk__in=frozen).update(frozen=True)
