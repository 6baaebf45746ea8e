"""Who wrote the notes that the synopsis shows."""

from collections import defaultdict
from functools import cached_property

from alignment.comparing import Row
from annotations import access
from annotations.models import Decision, Layer
from annotations.synopsis.comparison import Comparison
from annotations.texts.segments import SIDES, segments_of, span_of

_Written = dict[tuple[int, int], list[tuple[str, str]]]
"""For a column and a segment, each note with its author."""


class NoteAuthors:
    """Only shared layers name them, and only to somebody who has a colleague."""

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison

    def signed(self, row: Row, column: int) -> list[tuple[str, str]]:
        """Each of the cell's notes with its authors. One note on screen can join several."""
        if not (notes := row.cells[column].notes):
            return []
        places = ((at, n) for at, cell in enumerate(row.cells) for n in cell.segments)
        near = [one for place in places for one in self._written.get(place, ())]
        found = []
        for note in notes:
            names = [name for text, name in near if text == note]
            names = names or [name for text, name in near if text in note]
            found.append((note, ", ".join(dict.fromkeys(names))))
        return found

    @cached_property
    def _written(self) -> _Written:
        comparison = self.comparison
        if not access.has_colleagues(comparison.user, comparison.work.project_id):
            return {}
        return comparison.remembered("note authors", self._read)

    def _read(self) -> _Written:
        comparison, found = self.comparison, defaultdict(list)
        columns = {version.pk: at for at, version in enumerate(comparison.columns)}
        segments = [segments_of(comparison.segmentation(one)) for one in comparison.columns]
        pairs = {one.pk: one.pair for one in comparison.remarked if one.kind == Layer.Kind.SHARED}
        rows = Decision.objects.written().filter(layer__in=pairs).exclude(note="")
        for row in rows.select_related("author"):
            for side in SIDES:
                at = columns.get(pairs[row.layer_id].segmentation(side).version_id)
                if row.author and at is not None and (span := span_of(row, side))[0] is not None:
                    for number in segments[at].overlapping(*span):
                        found[at, number].append((row.note, row.author.username))
        return dict(found)
