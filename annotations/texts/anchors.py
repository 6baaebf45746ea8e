"""Moving the decisions and proposals on one side of some pairs over to a text's next revision."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from zlib import crc32

from django.db import connection
from django.db.models import F, QuerySet

from alignment._carrier import Carrier, Carry
from alignment.spans import Span
from annotations.models import Decision, Pair, Proposal, Segmentation
from annotations.models.revisions import WayBack
from annotations.texts.segments import other, segments_of


class Anchor(NamedTuple):
    """A row as a way back has it. `far_words` is a checksum of a link's other end."""

    pk: int
    start: int
    end: int
    flagged: bool = False
    far_words: int = 0


class Move(NamedTuple):
    """A decision's span and its flag, before and after."""

    pk: int
    kind: str
    before: Span
    after: Span
    was_flagged: bool
    flagged: bool


@dataclass(frozen=True)
class Mover:
    """For the pairs that have this segmentation on that side.

    A link whose words change is flagged. A row that the way back knows returns to how it was.
    """

    segmentation: Segmentation
    side: str
    carrier: Carrier
    carry: Carry
    keeps_words: Callable[[Span, Span], bool]
    along: WayBack | None

    @property
    def decisions(self) -> QuerySet[Decision]:
        on_it = {f"layer__pair__{self.side}": self.segmentation, f"{self.side}_start__gte": 0}
        return Decision.objects.filter(**on_it)

    @property
    def proposals(self) -> QuerySet[Proposal]:
        return Proposal.objects.filter(**{f"run__pair__{self.side}": self.segmentation})

    def moves(self, decisions: QuerySet[Decision]) -> Iterator[Move]:
        known = self._known("decisions")
        for pk, kind, flagged, start, end in decisions.values_list(
            "pk", "kind", "flagged", *self._columns
        ):
            before, is_link = (start, end), kind == Decision.Kind.LINK
            if was := known.get(pk):
                after = was.start, was.end
                # A correction of the other version may have flagged it since.
                flag = was.flagged or (flagged and was.far_words != self._far_words.get(pk, 0))
            else:
                after = self.carry(before)
                flag = flagged or (is_link and not self.keeps_words(before, after))
            yield Move(pk, kind, before, after, flagged, flag)

    def decision_anchors(self) -> list[Anchor]:
        """All of them, since no diff can tell which of two equal passages a decision was on."""
        rows = self.decisions.values_list("pk", *self._columns, "flagged")
        return [Anchor(pk, s, e, flag, self._far_words.get(pk, 0)) for pk, s, e, flag in rows]

    def proposal_anchors(self) -> list[tuple[int, int, int]]:
        """Those whose words change. There are too many of the others, which find their way."""
        rows = self.proposals.values_list("pk", *self._columns)
        return [row for row in rows if not self.keeps_words(row[1:], self.carry(row[1:]))]

    def store(self, shift: int) -> int:
        """Returns the length of the longest anchor that changed. The text grows by `shift`."""
        changes, (start, end) = self.carrier.changes, self._columns
        among, after = {}, {}
        if not (self.carrier.order or self.along):
            if not changes:
                return 0
            # Rows among the changes are carried one by one, and those after them shifted together.
            first, last = changes[0][0] - self.segmentation.reach, changes[-1][1]
            among, after = {f"{start}__range": (first, last)}, {f"{start}__gt": last}
        decisions = [
            (*one.after, one.flagged, one.pk)
            for one in self.moves(self.decisions.filter(**among))
            if (one.before, one.was_flagged) != (one.after, one.flagged)
        ]
        known = self._known("proposals")
        proposals = [
            (*span, pk)
            for pk, s, e in self.proposals.filter(**among).values_list("pk", start, end)
            if (span := known[pk][1:3] if pk in known else self.carry((s, e))) != (s, e)
        ]
        for rows in (self.decisions, self.proposals) if after else ():
            rows.filter(**after).update(**{start: F(start) + shift, end: F(end) + shift})
        _update(Decision, (start, end, "flagged"), decisions)
        _update(Proposal, (start, end), proposals)
        return max((row[1] - row[0] for row in (*decisions, *proposals)), default=0)

    @property
    def _columns(self) -> tuple[str, str]:
        return f"{self.side}_start", f"{self.side}_end"

    def _known(self, name: str) -> dict[int, Anchor]:
        rows = getattr(self.along, name).get(self.side, ()) if self.along else ()
        return {row[0]: Anchor(*row) for row in rows}

    @cached_property
    def _far_words(self) -> dict[int, int]:
        far, found = other(self.side), {}
        for pair in Pair.objects.with_versions().filter(**{self.side: self.segmentation}):
            text = segments_of(pair.segmentation(far)).text
            links = Decision.objects.filter(layer__pair=pair, kind=Decision.Kind.LINK)
            for pk, start, end in links.values_list("pk", f"{far}_start", f"{far}_end"):
                found[pk] = crc32(" ".join(text[start:end].split()).encode())
        return found


def _update(model: Any, columns: tuple[str, ...], rows: list[tuple[Any, ...]]) -> None:
    """Each row has its values and then its key. For a book, the ORM would hold up everybody."""
    if rows:
        assigned = ", ".join(f"{column} = %s" for column in columns)
        with connection.cursor() as cursor:
            cursor.executemany(f"UPDATE {model._meta.db_table} SET {assigned} WHERE id = %s", rows)
