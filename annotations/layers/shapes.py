"""A project's rule on the shapes of links binds only those that a person newly makes."""

from collections.abc import Collection

from django.db.models import Q

from annotations.layers.overlay import Cell, Overlay
from annotations.models import Change, Decision, Layer, Project
from annotations.texts.segments import sides_of

# These write links that somebody made earlier, or elsewhere.
_UNBOUND = ("merge-agreed", "rule", "restore-release", "copy-earlier")


def shapes_of(project: Project) -> str:
    return "1:1" if project.one_to_one else "n:m" if project.many_to_many else "1:n"


def made_earlier(layer: Layer, cells: Collection[Cell]) -> bool:
    """Whether each cell goes back to a link of its own from before today's rule.

    Confirming such links again, as after a typo was fixed, makes no new shape. The parts of one
    link that was split do make one.
    """
    project = layer.pair.work.project
    rules = Change.objects.filter(project=project, layer=None, action="set-up-study")
    changed = rules.exclude(details__before__shapes=shapes_of(project)).order_by("pk").last()
    bound = Q(pk__gt=changed.pk if changed else 0) & ~Q(action__in=_UNBOUND)
    unbound = layer.changes.exclude(bound).values_list("added", flat=True)
    earlier = {pk for added in unbound for pk in added}
    near, segments = Q(), sides_of(layer.pair)["a"]
    for start, end in {segments.span(cell[0]) for cell in cells}:
        near |= Q(a_start__lt=end, a_end__gt=start)
    rows = layer.decisions.filter(near, kind=Decision.Kind.LINK)
    locate = Overlay(layer.pair, None, None)
    under = (set(locate.cells_under(row)) & set(cells) for row in rows if row.pk in earlier)
    return {cell for found in under if len(found) == 1 for cell in found} == set(cells)
