"""Freezing a study's gold as a release."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from alignment.messages import Progress
from alignment.release import Contents, ReleasedPair, ReleasedVersion, write_release
from annotations import access
from annotations.models import Layer, Level, Pair, Project, Role, User, Version
from annotations.models.studies import Assignment, Release
from annotations.refusals import Refused, Stale
from annotations.segments import segments_of
from annotations.services import jobs
from annotations.services.history import record
from annotations.services.studies import figures
from annotations.services.studies.adjudicating import open_adjudication, released_rulings
from annotations.services.studies.counting import corpus_statistics
from annotations.services.studies.deciding import all_submitted, assignments_by_pair
from annotations.services.studies.gold import catch_up
from annotations.services.studies.measuring import Annotated, measure, raw_layer
from annotations.services.studies.setting_up import guidelines_of
from annotations.shapes import shapes_of


def require_sight(user: User, project: Project, least: Role = Role.LEAD) -> None:
    """For figures and releases, which hold the annotators' work. No annotator gets them."""
    role = access.require(user, project.pk, least)
    if role == Role.ANNOTATOR or access.results_would_unblind(user, project.pk):
        raise PermissionDenied


def start_release(
    *,
    project: Project,
    actor: User,
    name: str,
    licence: str,
    description: str = "",
    with_texts: bool = True,
) -> Release:
    """It takes each pair whose gold is complete, once what the annotators agree on is merged."""
    require_sight(actor, project)
    try:
        with transaction.atomic():
            release = Release.objects.create(
                project=project,
                actor=actor,
                name=name,
                licence=licence,
                description=description,
                with_texts=with_texts,
            )
            record(project_id=project.pk, actor=actor, action="release", name=name)
            jobs.enqueue(release)
    except IntegrityError:
        raise Refused(
            _("A release never changes, and one has that name. Choose another.")
        ) from None
    return release


def carry_out(release: Release, report: Progress) -> None:
    project = release.project
    _merge_waiting(release, report)
    state = figures.human_state(project.pk)
    pairs, golds = figures.pairs_of(project.pk), figures.golds_of(project.pk)
    assignments = assignments_by_pair(project.pk)
    complete = {}
    for number, pair in enumerate(pairs):
        report("collecting", number, len(pairs))
        is_open = any(one.submitted_at is None for one in assignments[pair.pk])
        if not is_open and (gold := figures.complete_gold(pair, golds.get(pair.pk))):
            complete[pair] = gold
    if not complete:
        raise Refused(_("No pair has a complete gold yet. Submit and adjudicate one first."))
    names = _pseudonyms([one for pair in complete for one in assignments[pair.pk]])
    annotated = []
    for (pair, gold), key in zip(complete.items(), _ids(list(complete)), strict=True):
        layers = (raw_layer(pair, one, names[one.layer_id]) for one in assignments[pair.pk])
        annotated.append(Annotated(pair, key, {layer.annotator: layer for layer in layers}, gold))
    versions = list(dict.fromkeys(side.version for pair in complete for side in (pair.a, pair.b)))
    numbers = {version.pk: number for number, version in enumerate(versions)}
    contents = Contents(
        name=release.name,
        licence=release.licence,
        date=timezone.now().date().isoformat(),
        description=release.description,
        guidelines=guidelines_of(project),
        shapes=shapes_of(project),
        with_texts=release.with_texts,
        left_out=len(pairs) - len(complete),
        versions=_versions(versions, {pair.work_id: pair.work.title for pair in complete}),
        pairs=tuple(_pair(one, numbers, golds[one.pair.pk], names) for one in annotated),
        figures={
            "corpus": corpus_statistics(list(complete), report),
            "levels": measure([one for one in annotated if one.layers]),
        },
    )
    if state != figures.human_state(project.pk):
        raise Stale
    jobs.finish(release, **stored(write_release(contents), contents))
    figures.refresh_figures(project)


def stored(content: bytes, contents: Contents) -> dict[str, object]:
    """What a `Release` keeps of its file."""
    counts = {"pair_count": len(contents.pairs), "left_out": contents.left_out}
    return {"content": content, "checksum": sha256(content).hexdigest(), **counts}


def _merge_waiting(release: Release, report: Progress) -> None:
    """A pair with one annotator, or without a dispute, needs no visit from the lead."""
    catch_up(project=release.project, actor=release.actor)
    pairs, golds = figures.pairs_of(release.project_id), figures.golds_of(release.project_id)
    assignments = assignments_by_pair(release.project_id)
    for number, pair in enumerate(pairs):
        report("merging", number, len(pairs))
        gold = golds.get(pair.pk)
        if all_submitted(assignments[pair.pk]) and gold is None:
            open_adjudication(pair=pair, actor=release.actor)


def _pseudonyms(assignments: Sequence[Assignment]) -> dict[int, str]:
    """For each layer. Those that came with a release keep their order, and so their names."""
    layers = [assignment.layer for assignment in assignments]
    people = sorted({(k.annotator_id or 0, len(k.name), k.name) for k in layers})
    names = {person: f"annotator-{number}" for number, person in enumerate(people, 1)}
    return {k.pk: names[k.annotator_id or 0, len(k.name), k.name] for k in layers}


def _ids(pairs: Sequence[Pair]) -> list[str]:
    seen: Counter[str] = Counter()
    ids = []
    for pair in pairs:
        name = f"{pair.work.title}/{pair.a.version.siglum}-{pair.b.version.siglum}/{pair.level}"
        seen[name] += 1
        ids.append(name if seen[name] == 1 else f"{name}/{seen[name]}")
    return ids


def _versions(versions: Sequence[Version], titles: dict[int, str]) -> tuple[ReleasedVersion, ...]:
    works = {pk: number for number, pk in enumerate(titles)}
    released = []
    for version in versions:
        sentences = segments_of(version.segmentations.get(level=Level.SENTENCE))
        released.append(
            ReleasedVersion(
                work=works[version.work_id],
                work_title=titles[version.work_id],
                siglum=version.siglum,
                title=version.title,
                date=version.date,
                language=version.language,
                source_note=version.source_note,
                text=sentences.text,
                sentences=sentences.spans(),
                headings=tuple((start, end) for start, end in sentences.revision.headings),
                pages=tuple((offset, page) for offset, page in sentences.revision.pages),
            )
        )
    return tuple(released)


def _pair(
    one: Annotated, numbers: dict[int, int], gold: Layer, names: dict[int, str]
) -> ReleasedPair:
    assert one.gold
    pair = one.pair
    return ReleasedPair(
        id=str(one.key),
        level=pair.level,
        a=numbers[pair.a.version_id],
        b=numbers[pair.b.version_id],
        a_spans=segments_of(pair.a).spans(),
        b_spans=segments_of(pair.b).spans(),
        gold=one.gold,
        layers=tuple(one.layers.values()),
        rulings=tuple(released_rulings(gold, names)),
    )
