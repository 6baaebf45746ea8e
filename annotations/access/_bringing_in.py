"""Whose layers a user may bring into the shared ones."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from annotations.access._shown import sharing_facts
from annotations.models import Change, Layer, Pair, Role, User


def bringable_layers(user: User) -> QuerySet[Layer]:
    """A lead brings in anybody's, and an annotator their own. A running study keeps its layers."""
    layers = Layer.objects.filter(kind=Layer.Kind.ANNOTATOR, pair__in=Pair.objects.in_use())
    edited = layers.filter(Exists(Change.objects.filter(layer=OuterRef("pk"))))
    own = Q(users_role=Role.ANNOTATOR, annotator=user, in_study=False)
    free = Q(in_study=False) | Q(assignment=None, withdrawal=None)
    return edited.alias(**sharing_facts(user)).filter(
        Q(users_role=Role.LEAD) | own, free, Q(is_blind=False)
    )
