"""Freezing a study's gold as a release."""

import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from itertools import chain, count

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, InterfaceError, OperationalError, transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from alignment.messages import InputError, Progress
from alignment.release import Contents, ReleasedPair, ReleasedVersion, write_release
from annotations import access, jobs
from annotations.history import record
from annotations.layers.segment_names import pair_name
from annotations.layers.shapes import shapes_of
from annotations.layers.study_results import known_doubts
from annotations.models import Layer, Level, Pair, Project, User, Version
from annotations.models.imports import Pseudonym
from annotations.models.studies import Release
from annotations.refusals import Refused, Stale
from annotations.studies import figures
from annotations.studies.adjudicating import open_adjudication, released_rulings
from annotations.studies.agreement import Annotated, measure, raw_layer
from annotations.studies.corpus_size import corpus_statistics
from annotations.studies.gold_words import words_in
from annotations.studies.setting_up import guidelines_of
from annotations.studies.submissions import all_submitted, assignments_by_pair
from annotations.texts.segments import segments_of
from annotations.works.recognising import study_key, version_keys

_log = logging.getLogger(__name__)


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
    access.require_results(actor, project)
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
        with _naming(pair):
            if gold := figures.complete_gold(pair, golds.get(pair.pk)):
                complete[pair] = gold
    if not complete:
        raise Refused(_("No pair has a complete gold yet. Submit and adjudicate one first."))
    names = _pseudonyms(project, [one.layer for pair in complete for one in assignments[pair.pk]])
    titles = {pair.work_id: pair.work.title for pair in complete}
    versions = _in_order(list(complete), list(titles))
    numbers = {version.pk: number for number, version in enumerate(versions)}
    annotated, released = [], []
    for (pair, gold), key in zip(complete.items(), _ids(list(complete)), strict=True):
        with _naming(pair):
            layers = (raw_layer(pair, one, names[one.layer_id]) for one in assignments[pair.pk])
            annotated.append(Annotated(pair, key, {one.annotator: one for one in layers}, gold))
            released.append(_pair(annotated[-1], numbers, golds[pair.pk], names))
    keys = version_keys(project)
    contents = Contents(
        name=release.name,
        licence=release.licence,
        date=timezone.now().date().isoformat(),
        description=release.description,
        guidelines=guidelines_of(project),
        shapes=shapes_of(project),
        with_texts=release.with_texts,
        left_out=len(pairs) - len(complete),
        versions=_versions(versions, titles),
        study_key=study_key(project),
        version_keys=tuple(keys[version.pk] for version in versions),
        pairs=tuple(released),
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
    pairs, golds = figures.pairs_of(release.project_id), figures.golds_of(release.project_id)
    assignments = assignments_by_pair(release.project_id)
    for number, pair in enumerate(pairs):
        report("merging", number, len(pairs))
        if all_submitted(assignments[pair.pk]) and known_doubts(pair, golds.get(pair.pk)) is None:
            with _naming(pair):
                open_adjudication(pair=pair, actor=release.actor)


@contextmanager
def _naming(pair: Pair) -> Iterator[None]:
    """Among hundreds of pairs, the lead must learn which one stops the release."""
    try:
        yield
    except (Stale, OperationalError, InterfaceError):
        raise
    except (Refused, InputError) as error:
        raise Refused(f"{pair_name(pair)}: {error}") from error
    except (PermissionDenied, Http404) as error:
        cause = _("Whoever began the release is annotating this work now, or is no longer a lead.")
        raise Refused(f"{pair_name(pair)}: {cause}") from error
    except Exception as error:
        _log.exception("Pair %s could not be released", pair.pk)
        raise Refused(f"{pair_name(pair)}: {type(error).__name__}: {error}") from error


def _in_order(pairs: Sequence[Pair], works: Sequence[int]) -> list[Version]:
    """Work by work, and in each as they were added, so that an import gives them the same order."""
    versions = {side.version for pair in pairs for side in (pair.a, pair.b)}
    places = {pk: number for number, pk in enumerate(works)}
    return sorted(versions, key=lambda version: (places[version.work_id], version.pk))


def _pseudonyms(project: Project, layers: Sequence[Layer]) -> dict[int, str]:
    """For each layer. One that came with a release keeps its number, unless that is taken."""
    people = {(layer.annotator_id, layer.name) for layer in layers}
    with transaction.atomic():
        Project.objects.select_for_update().get(pk=project.pk)
        given = Pseudonym.objects.filter(project=project)
        known = {(one.user_id, one.name): one for one in given}
        for user, name in sorted(people - set(known), key=lambda p: (p[0] or 0, len(p[1]), p[1])):
            taken = {one.number for one in known.values()}
            wished = chain(map(int, re.findall(r"-([0-9]{1,6})$", name)), count(1))
            number = next(one for one in wished if one not in taken)
            known[user, name] = given.create(
                project=project, user_id=user, name=name, number=number
            )
    return {layer.pk: known[layer.annotator_id, layer.name].label for layer in layers}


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
                sentences=sentences.spans(),
                **sentences.revision.marked.marked_fields(),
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
        gold_words=words_in(pair, gold, one.gold),
        layers=tuple(one.layers.values()),
        rulings=tuple(released_rulings(gold, names)),
    )
