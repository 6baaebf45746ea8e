"""Version 0.1.0 kept rulings only in a gold's history. This makes rows of them.

It uses nothing of the app, whose code moves on. The decisions that a change added have followed
every correction, so they say where a ruling lies today.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

_End = tuple[str, int, int]
_DECIDING = ("link", "no-counterpart", "lacuna")


def store_rulings(apps: Any, _schema_editor: Any) -> None:
    for layer in apps.get_model("annotations", "Layer").objects.filter(kind="gold"):
        _History(apps, layer).store()


def _ends(rows: Iterable[Any]) -> set[_End]:
    return {
        (side, getattr(row, f"{side}_start"), getattr(row, f"{side}_end"))
        for row in rows
        for side in "ab"
        if getattr(row, f"{side}_start") is not None
    }


def _overlap(ends: set[_End], others: set[_End]) -> bool:
    return any(s == t and a < d and c < b for s, a, b in ends for t, c, d in others)


def _content(row: Any) -> tuple[Any, ...]:
    return row.kind, row.a_start, row.a_end, row.b_start, row.b_end


class _History:
    def __init__(self, apps: Any, gold: Any) -> None:
        self.gold, self.pair = gold, gold.pair
        self.ruling_model = apps.get_model("annotations", "Ruling")
        self.decision_model = apps.get_model("annotations", "Decision")
        self.changes = list(gold.changes.order_by("pk"))
        self.rows = {row.pk: row for row in gold.decisions.filter(kind__in=_DECIDING)}
        self.made_by = {pk: change for change in reversed(self.changes) for pk in change.added}
        self.removed_by = {pk: change for change in self.changes for pk in change.removed}
        self.active = [row for row in self.rows.values() if row.active]
        self.active_at: dict[_End, list[Any]] = defaultdict(list)
        for row in self.active:
            for end in _ends([row]):
                self.active_at[end].append(row)
        self.ruled: set[int] = set()

    def store(self) -> None:
        rules = [change for change in self.changes if change.action == "rule"]
        claimed = _ends(row for row in self.active if self._is_by_hand(row))
        found = []
        for change in reversed(rules):
            rows, own = self._ruled_by(change)
            standing = self._standing(rows, claimed)
            own &= _ends(standing or rows)
            claimed |= own if standing else set()
            found.append((change, standing or rows, own, bool(standing)))
        for change, rows, own, stands in reversed(found):
            self._store_rule(change, rows, own, stands=stands)
        self._store_the_rest()

    def _is_by_hand(self, row: Any) -> bool:
        made = self.made_by.get(row.pk)
        return made is not None and made.action not in ("rule", "merge-agreed", "restore-release")

    def _ruled_by(self, change: Any) -> tuple[list[Any], set[_End]]:
        """A ruling's decisions, and the segments that it is about."""
        is_restored = change.key.startswith("restored-")
        restorings = (one for one in self.changes if one.action == "restore-release")
        source = next(restorings, change) if is_restored else change
        rows = [self.rows[pk] for pk in source.added if pk in self.rows]
        if is_restored:
            # A released gold decides every segment, so its spans are the segments of that time.
            spans = {side: sorted(e for e in _ends(rows) if e[0] == side) for side in "ab"}
            own = {end for s in "ab" for n in change.details[s] for end in spans[s][n : n + 1]}
            return [row for row in rows if _ends([row]) & own], own
        own = _ends(rows)
        if change.details["choice"] != "new":
            return rows, own
        if change.token.partition(".")[2] == f"{self.pair.a.revision}.{self.pair.b.revision}":
            starts = {s: {getattr(self.pair, s).starts[n] for n in change.details[s]} for s in "ab"}
            return rows, {end for end in own if end[1] in starts[end[0]]}
        # A new link may have ended outside the dispute, where the other links must stay.
        beside = (row for end in own for row in self.active_at[end] if row.kind == "link")
        return list({*rows, *(beside if all(row.active for row in rows) else ())}), own

    def _standing(self, rows: list[Any], claimed: set[_End]) -> list[Any]:
        """Also what a merge overwrote, since no lead decided that, unless a lead has by now."""
        lost = [
            row
            for row in rows
            if not row.active
            and row.pk in self.removed_by
            and self.removed_by[row.pk].action == "merge-agreed"
        ]
        kept = [row for row in rows if row.active]
        return kept if _overlap(_ends(lost), claimed) else kept + lost

    def _store_rule(self, change: Any, rows: list[Any], own: set[_End], *, stands: bool) -> None:
        choice = change.details["choice"]
        chosen = self.pair.layers.filter(pk=choice).first() if isinstance(choice, int) else None
        if stands:
            self.ruled.update(row.pk for row in rows)
        self._create(
            change,
            rows,
            own,
            origin="release" if change.key.startswith("restored-") else "dispute",
            choice=choice if choice in ("neither", "new") else "layer",
            chosen=chosen,
            reason=change.details["reason"],
            active=stands,
        )

    def _store_the_rest(self) -> None:
        """A lead's edits in the workbench, and what an imported gold has beyond its layers."""
        readings = [
            set(map(_content, one.layer.decisions.filter(active=True)))
            for one in self.pair.assignments.all()
        ]
        seen = set(self.ruled)
        for row in self.active:
            made = self.made_by.get(row.pk)
            is_agreed = bool(readings) and all(_content(row) in one for one in readings)
            is_unexplained = made and made.action == "restore-release" and not is_agreed
            if row.pk in seen or not (is_unexplained or self._is_by_hand(row)):
                continue
            group = self._group_of(row)
            seen.update(one.pk for one in group)
            origin = "unexplained" if is_unexplained else "workbench"
            choice = "new" if row.kind == "link" else "neither"
            self._create(made, group, _ends(group), origin=origin, choice=choice)

    def _group_of(self, row: Any) -> list[Any]:
        group = [row]
        for one in group:
            beside = {other for end in _ends([one]) for other in self.active_at[end]}
            group.extend(beside - set(group))
        return group

    def _create(self, change: Any, rows: list[Any], own: set[_End], **fields: Any) -> None:
        """A decision that the gold has lost is flagged, so that the lead is asked about it."""
        parts = [
            {"kind": "ruled", f"{side}_start": start, f"{side}_end": end}
            for side, start, end in sorted(own)
        ]
        for row in rows:
            beside = (other for end in _ends([row]) for other in self.active_at[end])
            is_lost = fields.get("active", True) and _content(row) not in map(_content, beside)
            names = ("kind", "a_start", "a_end", "b_start", "b_end")
            parts.append(
                dict(zip(names, _content(row), strict=True), flagged=row.flagged or is_lost)
            )
        copies = self.decision_model.objects.bulk_create(
            self.decision_model(layer=self.gold, active=False, **part) for part in parts
        )
        self.ruling_model.objects.create(
            gold=self.gold,
            actor_id=change.actor_id,
            made_at=change.created_at,
            parts=[row.pk for row in copies],
            **fields,
        )
