"""A pair as one user is shown it."""

from dataclasses import dataclass

from annotations.models import Layer, Pair, Run, Version


@dataclass(frozen=True)
class ShownPair:
    """A pair with the layer and the run whose links one user is shown."""

    pair: Pair
    layer: Layer | None
    run: Run | None

    @property
    def versions(self) -> set[Version]:
        return {self.pair.a.version, self.pair.b.version}

    @property
    def edited_layer(self) -> Layer | None:
        """A layer without decisions counts as none, since opening the workbench makes one.

        Nor is it read: its first edit may come meanwhile, and would be shown to all who have none.
        """
        return self.layer if self.layer and self.layer.revision else None

    @property
    def state(self) -> tuple[object, ...]:
        edits = (layer.uuid, layer.revision) if (layer := self.edited_layer) else ()
        return self.pair.a.stamp, self.pair.b.stamp, self.run and self.run.pk, *edits

    @property
    def has_links(self) -> bool:
        """A pair that waits for its first run must not look as if all its text were cut."""
        by_hand = self.layer and (self.layer.revision or not self.layer.shows_proposals)
        return self.pair.is_segmented and bool(self.run or by_hand)
