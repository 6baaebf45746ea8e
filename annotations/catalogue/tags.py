"""The words by which a project's editors group its works."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from alignment._words import searchable
from annotations import access
from annotations.history import record_on
from annotations.models import Project, Role, User, Work
from annotations.models.tags import Tag
from annotations.refusals import Refused
from annotations.variants.categories import LONGEST, fitted

MOST_A_WORK = 30


class Used(NamedTuple):
    name: str
    works: int


def tags_among(works: QuerySet[Work]) -> list[Used]:
    """In alphabetical order. What two projects spell in different case is one tag here."""
    names = list(Tag.objects.filter(work__in=works).order_by("pk").values_list("name", flat=True))
    spelt = {searchable(name): name for name in reversed(names)}
    counts = Counter(map(searchable, names))
    return [Used(spelt[key], counts[key]) for key in sorted(spelt)]


def tag_works(
    *, works: Sequence[Work], actor: User, add: Iterable[str] = (), remove: Iterable[str] = ()
) -> dict[int, list[str]]:
    """All of them or none. The answer has, for each work that changed, the tags that came or went.

    A tag that a project has already keeps its spelling.
    """
    projects = sorted({work.project_id for work in works})
    for project_id in projects:
        access.require(actor, project_id, Role.ANNOTATOR)
    unwanted = set(map(searchable, remove))
    wanted = {searchable(name): name for name in reversed(list(map(_checked, add)))}
    changed = {}
    with transaction.atomic():
        # The lock keeps two people from giving one tag two spellings.
        list(Project.objects.select_for_update().filter(pk__in=projects).order_by("pk"))
        spelt = {
            (project_id, searchable(name)): name
            for project_id in projects
            for name, _works in tags_among(Work.objects.filter(project=project_id))
        }
        for work in works:
            names = {key: spelt.get((work.project_id, key), name) for key, name in wanted.items()}
            if touched := _retag(work, actor, names, unwanted):
                changed[work.pk] = touched
    return changed


def _retag(work: Work, actor: User, wanted: dict[str, str], unwanted: set[str]) -> list[str]:
    has = {searchable(tag.name): tag.name for tag in Tag.objects.filter(work=work)}
    added = sorted(name for key, name in wanted.items() if key not in has)
    removed = sorted(name for key, name in has.items() if key in unwanted and key not in wanted)
    if added and len(has) + len(added) - len(removed) > MOST_A_WORK:
        cause = _("“%(title)s” would have more than %(most)d tags.")
        raise Refused(cause % {"title": work.title, "most": MOST_A_WORK})
    if added or removed:
        Tag.objects.filter(work=work, name__in=removed).delete()
        Tag.objects.bulk_create(Tag(work=work, name=name) for name in added)
        record_on(work, actor=actor, action="tag-work", added=added, removed=removed)
    return added + removed


def _checked(name: str) -> str:
    if len(" ".join(name.split())) > LONGEST or not searchable(name := fitted(name)):
        raise Refused(_("A tag needs a name of up to %(most)d characters.") % {"most": LONGEST})
    return name
