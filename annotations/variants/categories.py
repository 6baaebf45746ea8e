"""The categories by which a project's editors sort variants."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from alignment._files.storable import storable
from alignment._words import searchable
from annotations import access
from annotations.history import record
from annotations.models import Project, Role, User
from annotations.models.variant_lists import Category
from annotations.refusals import Refused

LONGEST = 60


def categories_of(project: Project) -> QuerySet[Category]:
    """Those that are offered, the oldest first."""
    return project.categories.filter(active=True)


def category_named(*, project: Project, actor: User, name: str, revive: bool = True) -> Category:
    """The one that has this name in any case, or a new one. To `revive` it is to offer it again."""
    access.require(actor, project.pk, Role.ANNOTATOR)
    name = _checked(name)
    with transaction.atomic():
        if found := _called(project, name):
            return set_category_active(category=found, actor=actor, active=revive or found.active)
        made = project.categories.create(name=name)
        record(project_id=project.pk, actor=actor, action="add-category", name=name)
    return made


def rename_category(*, category: Category, actor: User, name: str) -> Category:
    """Its variants follow."""
    access.require(actor, category.project_id, Role.ANNOTATOR)
    old, name = category.name, _checked(name)
    with transaction.atomic():
        if _called(category.project, name) not in (None, category):
            raise Refused(_("The project already has a category “%(name)s”.") % {"name": name})
        if name != old:
            category.name = name
            category.save(update_fields=["name"])
            details: dict[str, Any] = {"old": old, "name": name}
            record(project_id=category.project_id, actor=actor, action="rename-category", **details)
    return category


def set_category_active(*, category: Category, actor: User, active: bool) -> Category:
    """One that is not active stays on the variants that have it."""
    access.require(actor, category.project_id, Role.ANNOTATOR)
    with transaction.atomic():
        if Category.objects.filter(pk=category.pk, active=not active).update(active=active):
            action = "add-category" if active else "retire-category"
            record(project_id=category.project_id, actor=actor, action=action, name=category.name)
    category.active = active
    return category


def fitted(name: str) -> str:
    """As much of it as a category can be called, which is nothing if no character shows."""
    name = " ".join(storable(name).split())[:LONGEST]
    return name if any(one.isprintable() and one != " " for one in name) else ""


def _called(project: Project, name: str) -> Category | None:
    """It locks the project, so that two people do not make the same one."""
    rows = Project.objects.select_for_update().get(pk=project.pk).categories.all()
    return next((row for row in rows if searchable(row.name) == searchable(name)), None)


def _checked(name: str) -> str:
    if len(name.strip()) > LONGEST or not (name := fitted(name)):
        raise Refused(
            _("A category needs a name of up to %(most)d characters.") % {"most": LONGEST}
        )
    return name
