"""Who made a layer's decisions, by name."""

from annotations.models import Layer, User


class Authors(dict[int | None, str | None]):
    """Usernames by a decision's `author_id`. One that has none is the layer's annotator's."""

    def __init__(self, layer: Layer | None) -> None:
        self._annotator = layer.annotator_id if layer else None

    def __missing__(self, key: int | None) -> str | None:
        pk = key or self._annotator
        self[key] = name = User.objects.get(pk=pk).username if pk else None
        return name
