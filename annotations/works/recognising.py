"""Which of a project's works and versions an import brings again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import product

from django.db.models import QuerySet
from rapidfuzz.distance import Indel

from annotations.models import Project, Text, Version, Work
from annotations.models.deltas import checksum_of
from annotations.models.imports import Arrival
from annotations.works.storing import Source

# In German Bibles, unrelated passages reach 0.48, and two translations of one passage 0.80.
_MENDED_LIKENESS = 0.85
_LONGEST_BY_LETTERS = 20_000


@dataclass(frozen=True)
class Wanted:
    """A work as an upload has it. `keys` are what a release calls its versions, if it says.

    Where versions are `named_by_user`, as files are, one text in common identifies the work.
    Otherwise a text that is not the same must be nearly so: many corpora call their pairs 1, 2, 3.
    """

    title: str
    sources: Sequence[Source]
    keys: Sequence[str] = ()
    named_by_user: bool = False


class Stored:
    """A version of the project, with every name and text that it has had."""

    def __init__(self, version: Version) -> None:
        self.version = version
        self.text = version.current_text().content
        self._checksums = {key for _pk, key in version.texts.checksums("pk")}

    @cached_property
    def names(self) -> set[str]:
        """Those that it came under. People may since have given them to other versions."""
        came = [one.description for one in self.version.arrivals.all()] or [vars(self.version)]
        return {said[field] for said in came for field in ("siglum", "title")} - {""}

    @cached_property
    def key(self) -> str:
        came = self.version.arrivals.exclude(key="").last()
        return came.key if came else _own_key(self.version.pk, self.version.work.created_at)

    def has_text(self, source: Source) -> bool:
        """0.1.0 stored a file's text without its notes."""
        lacks_notes = self.version.read_as is None and bool(source.files)
        texts = {source.reading.text, source.running_text if lacks_notes else source.reading.text}
        return not self._checksums.isdisjoint(map(checksum_of, texts))

    def has_name(self, source: Source) -> bool:
        return (source.siglum[:30] or source.title[:300]) in self.names


def find_works(
    project: Project, wanted: Sequence[Wanted], *, under_any_title: bool = False
) -> list[Work | None]:
    """For each the work that it is, or is a mended form of. The best fit chooses first.

    `under_any_title` also finds a work by its texts alone, if no study has touched it.
    """
    works = Work.objects.filter(project=project, archived_at=None).in_bulk()
    by_title, by_key = _by_title(project, works.values()), defaultdict(set)
    by_text = _unstudied_by_text(project) if under_any_title else defaultdict(set)
    keys = version_keys(project)
    for version, pk in Version.objects.filter(work__project=project).values_list("pk", "work"):
        by_key[keys[version]].add(pk)
    released = set(_keyed(project).values_list("version__work", flat=True))
    fits = []
    for position, one in enumerate(wanted):
        keyed = {pk for key in one.keys for pk in by_key[key]}
        # Another study of the same texts is another work.
        titled = by_title[one.title[:300]] - (released - keyed if one.keys else set())
        held = set.intersection(
            *(by_text[checksum_of(source.reading.text)] for source in one.sources)
        )
        for pk in (titled | keyed | held) & works.keys():
            same, differing = _fit(works[pk], one)
            if pk in keyed or _is_the_work(one, same, differing):
                fits.append(
                    (pk not in keyed, pk not in titled, len(differing), -same, position, pk)
                )
    found: dict[int, Work] = {}
    for *_rank, position, pk in sorted(fits):
        if position not in found and pk in works:
            found[position] = works.pop(pk)
    return [found.get(position) for position in range(len(wanted))]


def find_versions(work: Work | None, wanted: Wanted) -> list[Stored | None]:
    """For each source the version that has its key, its text or its name.

    A name that the user chose counts for more than the text, since files get mixed up. A version
    in the archive is not found by its name, so that another can take its place.
    """
    stored = [Stored(version) for version in work.versions.all()] if work else []
    in_use = [one for one in stored if not one.version.archived_at]
    archived = [one for one in stored if one.version.archived_at]
    by_name, by_text = (in_use, [Stored.has_name]), (in_use, [Stored.has_text])
    first, last = (by_name, by_text) if wanted.named_by_user else (by_text, by_name)
    ways = [
        (in_use, [Stored.has_name, Stored.has_text]),
        first,
        last,
        (archived, [Stored.has_text]),
    ]
    found = {at: one for at, key in enumerate(wanted.keys) for one in stored if one.key == key}
    for among, tests in ways:
        for (position, source), one in product(enumerate(wanted.sources), among):
            is_free = position not in found and one not in found.values()
            if is_free and all(test(one, source) for test in tests):
                found[position] = one
    return [found.get(position) for position in range(len(wanted.sources))]


def version_keys(project: Project) -> dict[int, str]:
    """What releases call each version. One that came with a release keeps that key."""
    made = Version.objects.filter(work__project=project).values_list("pk", "work__created_at")
    own = {pk: _own_key(pk, created) for pk, created in made}
    return own | dict(_keyed(project).values_list("version", "key"))


def study_key(project: Project) -> str:
    return _own_key(project.pk, project.created_at)


def is_mended_form(old: str, new: str) -> bool:
    """Books are compared by words, since the time grows with the square of the length."""
    if max(len(old), len(new)) <= _LONGEST_BY_LETTERS:
        return Indel.normalized_similarity(old, new) >= _MENDED_LIKENESS
    return Indel.normalized_similarity(old.split(), new.split()) >= _MENDED_LIKENESS


def _fit(work: Work, wanted: Wanted) -> tuple[int, list[bool]]:
    """How many texts the work has, and of each that it has otherwise whether that is nearly so."""
    placed = zip(find_versions(work, wanted), wanted.sources, strict=True)
    met = [(stored, source) for stored, source in placed if stored]
    differing = [
        is_mended_form(stored.text, source.reading.text)
        for stored, source in met
        if not stored.has_text(source)
    ]
    return sum(any(one.has_text(source) for one, _ in met) for source in wanted.sources), differing


def _is_the_work(wanted: Wanted, same: int, differing: list[bool]) -> bool:
    if wanted.named_by_user:
        return bool(same) or any(differing)
    return bool(same or differing) and all(differing)


def _own_key(pk: int, created: datetime) -> str:
    """Unique among installations. Whole seconds, since a backup may round the rest."""
    return checksum_of(f"{pk} {int(created.timestamp())}")[:32]


def _keyed(project: Project) -> QuerySet[Arrival]:
    return Arrival.objects.filter(version__work__project=project).exclude(key="")


def _by_title(project: Project, works: Iterable[Work]) -> dict[str, set[int]]:
    came = Arrival.objects.filter(version__work__project=project)
    titled = defaultdict(set)
    for work in works:
        titled[work.title].add(work.pk)
    for title, pk in came.values_list("work_title", "version__work"):
        titled[title].add(pk)
    return titled


def _unstudied_by_text(project: Project) -> dict[str, set[int]]:
    studied = Work.objects.filter(project=project, pairs__layers__kind="gold")
    assigned = Work.objects.filter(project=project, pairs__assignments__isnull=False)
    texts = Text.objects.filter(version__in=Version.objects.in_use().filter(work__project=project))
    texts = texts.exclude(version__work__in=studied).exclude(version__work__in=assigned)
    found = defaultdict(set)
    for pk, key in texts.checksums("version__work"):
        found[key].add(pk)
    return found
