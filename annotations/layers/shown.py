"""The layer that a user's pages and exports of a pair rest on."""

from annotations import access
from annotations.models import Layer, Pair, User


def layer_to_show(*, pair: Pair, actor: User) -> Layer | None:
    """Whoever must not see proposals gets an empty layer that hides them, if they have none."""
    layer = access.preferred_layer(actor, pair)
    if layer is None and access.hides_proposals(actor, pair):
        hidden = {"shows_proposals": False, "saw_proposals": False}
        layer = Layer.objects.get_or_create(pair=pair, annotator=actor, defaults=hidden)[0]
    return layer
