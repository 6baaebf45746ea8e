"""A release as a project's works, layers and gold."""

from collections import defaultdict
from collections.abc import Iterator

from django.db import transaction
from django.utils import timezone

from alignment.messages import InputError
from alignment.release import Contents, ReleasedPair, ReleasedVersion
from annotations.models import Job, Layer, Level, Pair, Project, User, Version
from annotations.models.studies import Assignment, Release, Study
from annotations.segments import segments_of
from annotations.services.studies.gold import replace_gold, replace_layer
from annotations.services.studies.releasing import stored
from annotations.services.studies.setting_up import set_up
from annotations.services.studies.storing import reading_of, set_segments, store_pair, store_work
from annotations.services.works import Source


def restore_release(
    project: Project, actor: User, content: bytes, contents: Contents
) -> Iterator[tuple[str, tuple[Pair, bool] | InputError]]:
    """Each pair's id, with the pair and whether it is new, or why it cannot be restored.

    A project that has no rules of its own yet takes the release's guidelines and link shapes.
    """
    if not Study.objects.filter(project=project).exclude(guidelines="").exists():
        rules = {"guidelines": contents.guidelines, "shapes": contents.shapes}
        set_up(project=project, actor=actor, name=project.name, **rules)
    works = defaultdict(list)
    for released in contents.pairs:
        works[contents.versions[released.a].work].append(released)
    taken: set[int] = set()
    for pairs in works.values():
        numbers = sorted({number for released in pairs for number in (released.a, released.b)})
        if not all(contents.versions[number].text for number in numbers):
            missing = InputError(
                "The release withholds this pair’s texts. Import it together with the files that "
                "they were read from."
            )
            yield from ((released.id, missing) for released in pairs)
            continue
        found = _versions(project, actor, [contents.versions[number] for number in numbers], taken)
        taken.add(found[0].work_id)
        versions = dict(zip(numbers, found, strict=True))
        for released in pairs:
            yield released.id, _pair(released, versions, actor)
    said = {key: getattr(contents, key) for key in ("licence", "description", "with_texts")}
    Release.objects.get_or_create(
        project=project,
        name=contents.name[:100],
        state=Job.State.DONE,
        defaults={"actor": actor, **said, **stored(content, contents)},
    )


def _versions(
    project: Project, actor: User, released: list[ReleasedVersion], taken: set[int]
) -> list[Version]:
    sources = [
        Source(
            reading=reading_of(one.text, one.sentences, one.headings, one.pages),
            siglum=one.siglum,
            title=one.title,
            date=one.date,
            language=one.language,
            source_note=one.source_note,
        )
        for one in released
    ]
    versions, is_new = store_work(project, actor, released[0].work_title, sources, taken)
    for version, one in zip(versions, released if is_new else (), strict=False):
        set_segments(version.segmentations.get(level=Level.SENTENCE), one.sentences)
    return versions


def _pair(
    released: ReleasedPair, versions: dict[int, Version], actor: User
) -> tuple[Pair, bool] | InputError:
    spans = [released.a_spans, released.b_spans]
    pair = store_pair(versions[released.a], versions[released.b], actor, released.level, spans)
    if pair.assignments.exists() or pair.layers.filter(kind=Layer.Kind.GOLD).exists():
        return pair, False
    if [segments_of(side).spans() for side in (pair.a, pair.b)] != spans:
        return InputError("The project has this pair with other segments. Use a new project.")
    with transaction.atomic():
        names = {}
        for raw in released.layers:
            layer = Layer.objects.create(
                pair=pair,
                kind=Layer.Kind.IMPORTED,
                name=raw.annotator[:200],
                shows_proposals=False,
                saw_proposals=raw.saw_proposals,
            )
            replace_layer(layer=layer, actor=actor, decisions=raw.decisions)
            Assignment.objects.create(
                pair=pair,
                layer=layer,
                submitted_at=timezone.now(),
                began_earlier=raw.began_earlier,
                could_see_others=raw.could_see_others,
            )
            names[raw.annotator] = layer
        replace_gold(
            pair=pair, actor=actor, decisions=released.gold, rulings=released.rulings, layers=names
        )
    return pair, True
