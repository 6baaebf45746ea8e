"""Works and their versions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from string import ascii_uppercase

from django.db import transaction
from django.utils.translation import gettext as _

from alignment._files.limits import MOST_VERSIONS as MOST_VERSIONS
from alignment.reading import Reading, with_notes
from alignment.segmenting import detect_language
from alignment.spans import Span
from annotations import access
from annotations.history import record_on
from annotations.models import Level, Project, Role, Segmentation, Text, Upload, User, Version, Work
from annotations.refusals import Refused
from annotations.runs.requesting import renew_clauses
from annotations.texts.in_use import require_in_use
from annotations.texts.segmenting import segment_anew, sentence_starts, store_starts
from annotations.texts.whole_revisions import columns_of
from annotations.works.archiving import lock_work
from annotations.works.archiving import set_archived as set_archived

Files = Sequence[tuple[str, bytes]]
"""Names with their bytes."""
Segments = Mapping[str, Sequence[Span]]
"""A version's segments, by level."""
_Starts = dict[str, list[int]]


@dataclass(frozen=True, kw_only=True)
class Source:
    """A version that was read but is not stored yet.

    `witness` is the file's own siglum for it, which gives way if the work has that one already.
    `segments` are stored as they are, in place of those that the machine would find.
    `read_as` has the choices that were made in reading the files.
    """

    reading: Reading
    files: Files = ()
    siglum: str = ""
    title: str = ""
    date: str = ""
    language: str = ""
    source_note: str = ""
    witness: str = ""
    segments: Segments = field(default_factory=dict)
    read_as: Mapping[str, str | int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """The text that is stored includes the author's notes."""
        object.__setattr__(self, "reading", with_notes(self.reading))

    @property
    def running_text(self) -> str:
        text, notes = self.reading.text, self.reading.appended
        return text[: notes[0].start].rstrip() if notes else text


def create_work(*, project: Project, actor: User, title: str, sources: Sequence[Source]) -> Work:
    return create_works(project=project, actor=actor, works=[(title, sources)])[0]


def create_works(
    *, project: Project, actor: User, works: Sequence[tuple[str, Sequence[Source]]]
) -> list[Work]:
    """Each is given by its title and versions. All of them are stored, or none."""
    access.require(actor, project.pk, Role.LEAD)
    segmented = [[_segmented(source, project) for source in sources] for _title, sources in works]
    created = []
    with transaction.atomic():
        for (title, sources), found in zip(works, segmented, strict=True):
            created.append(work := Work.objects.create(project=project, title=title[:300]))
            _store_versions(work, sources, found)
            record_on(work, actor=actor, action="create-work", work=work.pk)
    return created


def add_versions(*, work: Work, actor: User, sources: Sequence[Source]) -> list[Version]:
    """All of them, or none."""
    project_id = work.project_id
    access.require(actor, project_id, Role.LEAD)
    segmented = [_segmented(source, work.project) for source in sources]
    with transaction.atomic():
        lock_work(work)
        require_in_use(work)
        versions = _store_versions(work, sources, segmented)
        for version in versions:
            record_on(work, actor=actor, action="add-version", version=version.pk)
    return versions


def language_of(source: Source) -> str:
    return source.language or source.reading.language or detect_language(source.reading.text)


def rename_work(*, work: Work, actor: User, title: str) -> None:
    access.require(actor, work.project_id, Role.LEAD)
    with transaction.atomic():
        record_on(work, actor=actor, action="rename-work", before=work.title)
        work.title = title
        work.save(update_fields=["title"])


def describe_version(
    *,
    version: Version,
    actor: User,
    siglum: str,
    title: str,
    date: str,
    language: str,
    source_note: str,
) -> None:
    """Another language finds sentences and clauses anew. Links and corrected boundaries stay."""
    project_id = version.work.project_id
    access.require(actor, project_id, Role.LEAD)
    # One that is in the archive holds no siglum until it is restored.
    if not version.archived_at:
        _check_siglum(version.work, siglum, version)
    fields = {"siglum": siglum, "title": title, "date": date, "source_note": source_note}
    fields["language"] = language
    before = Version.objects.values(*fields).get(pk=version.pk)
    resegment = language != before["language"]
    if resegment:
        require_in_use(version)
    if resegment and version.segmentations.filter(frozen=True).exists():
        raise Refused(_("The language cannot be changed during a study."))
    with transaction.atomic():
        Version.objects.filter(pk=version.pk).update(**fields)
        record_on(version.work, actor=actor, action="describe-version", before=before)
    version.refresh_from_db()
    if resegment:
        segment_anew(version.segmentations.get(level=Level.SENTENCE))
        renew_clauses(work=version.work, actor=actor)


def _segmented(source: Source, project: Project) -> tuple[str, _Starts]:
    language = language_of(source)
    starts = {level: [start for start, _end in spans] for level, spans in source.segments.items()}
    sentences = starts.get(Level.SENTENCE) or sentence_starts(source.reading, language, project)
    return language, {Level.SENTENCE: sentences, **starts}


def _store_versions(
    work: Work, sources: Sequence[Source], segmented: Sequence[tuple[str, _Starts]]
) -> list[Version]:
    taken = list(work.versions.listed().values_list("siglum", flat=True))
    if len(taken) + len(sources) > MOST_VERSIONS:
        raise Refused(_("A work can have up to %(most)d versions.") % {"most": MOST_VERSIONS})
    return [
        _store_version(work, replace(source, siglum=siglum), *found)
        for source, siglum, found in zip(sources, _sigla(sources, taken), segmented, strict=True)
    ]


def _sigla(sources: Sequence[Source], taken: Sequence[str]) -> list[str]:
    """What the user chose comes first, then what the file calls a witness, then free letters."""
    sigla = [source.siglum[:30] for source in sources]
    for position, source in enumerate(sources):
        if not sigla[position] and source.witness[:30] not in (*taken, *sigla):
            sigla[position] = source.witness[:30]
    used = {siglum.upper() for siglum in (*taken, *sigla)}
    free = (name for name in chain(ascii_uppercase, map(str, count(1))) if name not in used)
    return [siglum or next(free) for siglum in sigla]


def _store_version(work: Work, source: Source, language: str, starts: _Starts) -> Version:
    _check_siglum(work, source.siglum)
    version = Version.objects.create(
        work=work,
        siglum=source.siglum,
        title=source.title[:300],
        date=source.date[:60],
        language=language[:20],
        source_note=source.source_note,
        read_as=dict(source.read_as),
    )
    for name, content in source.files:
        Upload.objects.create(version=version, name=name[-255:], content=content)
    text = Text.objects.create(version=version, **columns_of(source.reading))
    for level, offsets in starts.items():
        segmentation = Segmentation.objects.create(version=version, level=level, text=text)
        store_starts(segmentation, text, offsets, automatic=offsets)
    return version


def _check_siglum(work: Work, siglum: str, version: Version | None = None) -> None:
    holder = work.versions.listed().filter(siglum=siglum).first()
    if holder and holder != version:
        raise Refused(_("Another version has the siglum “%(siglum)s”.") % {"siglum": siglum})
