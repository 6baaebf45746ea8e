"""Files that hold both texts and links, as new works."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import PurePath

from django.utils.translation import gettext as _

from alignment import edition
from alignment.exchange import ImportChoices, carry_over, read
from alignment.messages import Message
from annotations import access
from annotations.imports import layer_import
from annotations.imports.variant_import import import_equivalences, import_variant_decisions
from annotations.layers.as_edition import version_of
from annotations.layers.edit_path import edit_layer
from annotations.models import Pair, Project, Role, User, Work
from annotations.refusals import Refused
from annotations.runs.lessons import is_closed_to_lessons, lesson_named_in
from annotations.runs.requesting import start_run
from annotations.word_links.importing import store_proposals
from annotations.works.from_editions import sources_of
from annotations.works.pairs import compare_versions, create_pair, layer_to_edit, own_layer
from annotations.works.storing import MOST_VERSIONS, Files, create_work

MOST_WORKS = 200

_TAUGHT = Message(
    "The file’s proposals were learned from checked links, and a study is running. "
    "New ones are made in their place."
)


@dataclass(frozen=True)
class ImportedWorks:
    works: list[Work]
    notices: list[Message]


def import_works(
    *,
    project: Project,
    actor: User,
    files: Files,
    confirmed: bool,
    title: str = "",
    sigla: Sequence[str] = (),
    choices: ImportChoices | None = None,
    shared: bool = True,
) -> ImportedWorks:
    """A work for each alignment in the files, with the segments that they give.

    What people decided goes into the `shared` layer or else the actor's own, and all other links
    become proposals. With `sigla` only those versions are taken, and any that is left without a
    pair is aligned.
    """
    access.require(actor, project.pk, Role.LEAD)
    imported = read(files, confirmed=confirmed, choices=choices)
    if len(imported.editions) > MOST_WORKS:
        raise Refused(
            _("The file holds more than %(most)d alignments. Divide it.") % {"most": MOST_WORKS}
        )
    editions = [_narrowed(one, sigla) if sigla else one for one in imported.editions]
    for one in editions:
        _check(one)
    name, works, notices = files[0][0], [], list(imported.notices)
    for number, one in enumerate(editions, 1):
        called = title or one.title or PurePath(name).stem
        if len(editions) > 1 and called != one.title:
            called = f"{called} {number}"
        sources = sources_of(one)
        works.append(
            work := create_work(project=project, actor=actor, title=called, sources=sources)
        )
        for links in one.pairs:
            if not links.derived:
                notices += _import_pair(work, actor, one, links, name, shared)
        store_proposals(work, one)
        import_variant_decisions(work, actor, one)
        notices += import_equivalences(work, actor, one)
        _align_the_rest(work, actor, one)
    return ImportedWorks(works, list(dict.fromkeys(notices)))


def _narrowed(found: edition.Edition, sigla: Sequence[str]) -> edition.Edition:
    known = [version.siglum for version in found.versions]
    if unknown := [siglum for siglum in sigla if siglum not in known]:
        raise Refused(
            _("The file has no version “%(siglum)s”. It has: %(sigla)s.")
            % {"siglum": unknown[0], "sigla": ", ".join(known)}
        )
    place = {known.index(siglum): n for n, siglum in enumerate(dict.fromkeys(sigla))}
    pairs = (one for one in found.pairs if one.a in place and one.b in place)
    return replace(
        found,
        versions=tuple(found.versions[n] for n in place),
        pairs=tuple(replace(one, a=place[one.a], b=place[one.b]) for one in pairs),
        variant_decisions=tuple(filter(None, (d.among(place) for d in found.variant_decisions))),
    )


def _align_the_rest(work: Work, actor: User, found: edition.Edition) -> None:
    paired = {end for one in found.pairs if not one.derived for end in (one.a, one.b)}
    for n, (a, b) in enumerate(pairwise(work.versions.all())):
        if not {n, n + 1} <= paired:
            compare_versions(a=a, b=b, actor=actor, level=found.level)
            paired.add(n)


def _check(found: edition.Edition) -> None:
    if not 2 <= len(found.versions) <= MOST_VERSIONS:
        raise Refused(
            _("A work has 2 to %(most)d versions. Name those to take: %(sigla)s.")
            % {"most": MOST_VERSIONS, "sigla": ", ".join(one.siglum for one in found.versions)}
        )
    for version in found.versions:
        if not any(text.strip() for text in version.segment_texts()):
            raise Refused(_("The version “%(siglum)s” has no text.") % {"siglum": version.siglum})


def _import_pair(
    work: Work,
    actor: User,
    found: edition.Edition,
    links: edition.Pair,
    name: str,
    shared: bool = True,
) -> tuple[Message, ...]:
    versions = list(work.versions.all())
    made = create_pair(a=versions[links.a], b=versions[links.b], actor=actor, level=found.level)
    pair = Pair.objects.with_versions().get(pk=made.pk)
    if not links.links and not links.marks:
        start_run(pair=pair, actor=actor)
        return ()
    ends = found.versions[links.a], found.versions[links.b]
    two = replace(found, versions=ends, pairs=(replace(links, a=0, b=1),))
    carried = carry_over(two, version_of(pair.a), version_of(pair.b))
    decided = layer_import.import_of(pair, carried.pair)
    proposed = tuple(link for link in carried.pair.links if not layer_import.is_decision(link))
    notices = carried.notices
    if proposed and lesson_named_in(links.signature) and is_closed_to_lessons(pair):
        start_run(pair=pair, actor=actor)
        notices += (_TAUGHT,)
    else:
        # Also without proposals, since a pair without a run would be aligned when it is opened.
        run = replace(carried.pair, links=proposed, word_links=())
        layer_import.import_run(pair=pair, actor=actor, found=run, name=name)
    if not decided.is_empty:
        layer = (layer_to_edit if shared else own_layer)(pair=pair, actor=actor)
        edit_layer(layer=layer, actor=actor, token=layer.token, command=decided)
    return notices
