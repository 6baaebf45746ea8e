"""A release as a project's works. Each work comes whole, or stays as it was."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count

from django.db import transaction
from django.db.models import QuerySet

from alignment.messages import InputError, Message, Progress
from alignment.release import Contents, read_release
from alignment.release._changes import listed
from annotations import access
from annotations.imports.bulk.annotator_names import Namesakes
from annotations.imports.bulk.import_report import Entry
from annotations.imports.bulk.released_work import ReleasedWork
from annotations.layers.segment_names import pair_name
from annotations.layers.shapes import shapes_of
from annotations.models import Job, Project, Role, User
from annotations.models.imports import RestoredPair
from annotations.models.studies import Release, Study
from annotations.studies.releasing import stored
from annotations.studies.setting_up import guidelines_of, set_up
from annotations.works.recognising import find_works


def restore_release(
    *, project: Project, actor: User, content: bytes, contents: Contents, report: Progress
) -> list[Entry]:
    """An entry for each pair. The first that came also says what concerns the whole release."""
    access.require(actor, project.pk, Role.LEAD)
    grouped, entries = defaultdict(list), []
    for released in contents.pairs:
        ends = [contents.versions[number] for number in (released.a, released.b)]
        if missing := [version.siglum for version in ends if not version.text]:
            entries.append(Entry(released.id, "failed", [_withheld(missing)]))
        else:
            grouped[ends[0].work].append(released)
    works = [ReleasedWork(project, actor, contents, pairs) for pairs in grouped.values()]
    found = find_works(project, [one.wanted for one in works], under_any_title=True)
    here = [work for work in found if work]
    namesakes = Namesakes(project, contents, here)
    in_common = _restored(project).filter(pair__work__in=here)
    earlier = set(in_common.values_list("release_name", flat=True))
    for one, work in zip(works, found, strict=True):
        report("restoring", len(entries), len(contents.pairs))
        entries += one.restore(work, namesakes)
    first = next((at for at, entry in enumerate(entries) if entry.outcome != "failed"), None)
    if first is not None:
        notices = [*entries[first].notices, *_take_rules(project, actor, contents)]
        notices += namesakes.remember()
        if all(version.text for version in contents.versions):
            notices += _left_behind(project, earlier, {pk for one in works for pk in one.met})
        notices += _keep_file(project, actor, content, contents)
        entries[first] = replace(entries[first], notices=notices)
    return entries


def _withheld(sigla: Sequence[str]) -> Message:
    return Message(
        "The release withholds its texts, and neither this upload nor the project has that of "
        "%(sigla)s. Import it together with the files that they were read from. A text that was "
        "corrected before the release is needed as corrected.",
        sigla=listed(sigla),
    )


def _restored(project: Project) -> QuerySet[RestoredPair]:
    return RestoredPair.objects.filter(pair__work__project=project, pair__work__archived_at=None)


def _left_behind(project: Project, earlier: set[str], met: set[int]) -> Iterator[Message]:
    """Pairs that came with an `earlier` release of the same works, and are not in this one."""
    came = _restored(project).filter(release_name__in=earlier).select_related("pair__work")
    if left := [one.pair for one in came.order_by("pair") if one.pair_id not in met]:
        yield Message(
            "These pairs of an earlier release are not in this one, and stay in the project: "
            "%(pairs)s.",
            pairs=listed(map(pair_name, left)),
        )


def _take_rules(project: Project, actor: User, contents: Contents) -> Iterator[Message]:
    """Unless people here have set rules of their own."""
    here, there = (guidelines_of(project), shapes_of(project)), _rules(contents)
    has_guidelines = Study.objects.filter(project=project).exclude(guidelines="").exists()
    is_unset = not has_guidelines and not (project.one_to_one or project.many_to_many)
    if not is_unset and here == there:
        return
    if not is_unset and here not in map(_rules, _imported_releases(project)):
        yield Message(
            "The release has other guidelines or allows other links than this project, which "
            "keeps its rules. The release’s links are valid all the same."
        )
        return
    set_up(project=project, actor=actor, name=project.name, guidelines=there[0], shapes=there[1])
    if here != there:
        yield Message("The project now has the release’s guidelines and allowed links.")


def _rules(contents: Contents) -> tuple[str, str]:
    return contents.guidelines, contents.shapes


def _imported_releases(project: Project) -> Iterator[Contents]:
    """Those that no worker here has made."""
    for release in Release.objects.filter(project=project, state=Job.State.DONE, attempt=0):
        try:
            yield read_release(bytes(release.content))
        except InputError:
            continue


def _keep_file(
    project: Project, actor: User, content: bytes, contents: Contents
) -> Iterator[Message]:
    """Among the project's releases, under a name that no other file has there."""
    file, name = stored(content, contents), contents.name[:100]
    said = {key: getattr(contents, key) for key in ("licence", "description", "with_texts")}
    with transaction.atomic():
        Project.objects.select_for_update().get(pk=project.pk)
        kept = Release.objects.filter(project=project).exclude(state__in=["failed", "cancelled"])
        if kept.filter(checksum=file["checksum"]).exists():
            return
        taken = set(kept.values_list("name", flat=True))
        names = chain([name], (f"{name[:90]} ({number})" for number in count(2)))
        free = next(one for one in names if one not in taken)
        Release.objects.create(
            project=project, actor=actor, name=free, state=Job.State.DONE, **said, **file
        )
    if free != name:
        yield Message("Another release has its name, so it is listed as “%(name)s”.", name=free)
