"""Which pairs the edits are about that a browser has not sent yet."""

import re
from collections.abc import Iterable
from contextlib import suppress
from uuid import UUID

from django.db.models import Q
from django.http import Http404

from annotations import access
from annotations.models import Layer, User

_CLAIM = re.compile(r"([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}):(\d{1,9}):([\w-]*)", re.ASCII)


def unsent_edits(user: User, claims: Iterable[str]) -> list[tuple[Layer, int]]:
    """Each layer that the user may see, with the number of its edits that are not stored.

    A claim is a layer's `outbox_of`, a number of edits, and the key of the first. That one may
    have been stored while its page was closing. Edits of other accounts or installations are left
    out.
    """
    found = []
    for uuid, count, key in (match.groups() for match in map(_CLAIM.fullmatch, claims) if match):
        # Applied twice, that gives the uuid again.
        shared = Layer(kind=Layer.Kind.SHARED, uuid=UUID(uuid)).outbox_of(user)
        named = Q(uuid=uuid) | Q(uuid=shared, kind=Layer.Kind.SHARED)
        for pk in Layer.objects.filter(named).values_list("pk", flat=True):
            with suppress(Http404):
                layer = access.layer_for(user, pk)
                found.append((layer, int(count) - layer.changes.filter(key=key).exists()))
    return [(layer, count) for layer, count in found if count > 0]
