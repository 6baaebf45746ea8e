"""Where an edited table disagrees with itself, or with the pair that it is imported into."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from alignment._importing.vocabulary import ANSWERS, KINDS
from alignment.comparing import compare
from alignment.edition import Edition, Version
from alignment.exchange._choices import ChoiceNeeded
from alignment.exchange._source import Source
from alignment.exchange._table_rows import Row, listed
from alignment.messages import Message

Mention = tuple[Row, str]
"""A row, and the side on which it names a segment."""


class _Ours:
    """One of the pair's versions, with its segments' numbers from one."""

    def __init__(self, version: Version) -> None:
        self.texts = version.segment_texts()
        self._numbers: dict[str, list[int]] = {}
        for number, text in enumerate(self.texts, 1):
            self._numbers.setdefault(" ".join(text.split()), []).append(number)

    def places(self, mentions: Sequence[Mention]) -> list[tuple[Mention, int, int | None]]:
        """Each mention with its number, and the nearest number that has its text."""
        found = []
        for row, side in mentions:
            number, text = row.segment(side), " ".join(row[f"text_{side}"].split())
            if number is not None and text:
                near = min(
                    (((abs(n - number), n)) for n in self._numbers.get(text, ())), default=None
                )
                found.append(((row, side), number, near and near[1]))
        return found

    def likeness(self, mentions: Sequence[Mention]) -> tuple[float, int]:
        places = self.places(mentions)
        found = sum(own is not None for _, _, own in places)
        return found / max(len(places), 1), sum(number == own for _, number, own in places)


def reconcile(mentions: Mapping[str, Sequence[Mention]], source: Source) -> dict[str, int]:
    """Make each row's number and text name the same segment of the pair.

    Returns how many segments each version has that the table numbers as the pair does.
    """
    sizes, lines = {}, []
    free = list(mentions)
    for ours in map(_Ours, source.versions if len(free) > 1 else ()):
        siglum = max(free, key=lambda siglum: ours.likeness(mentions[siglum]))
        free.remove(siglum)
        places = ours.places(mentions[siglum])
        if _is_numbered_otherwise([(number, own) for _, number, own in places]):
            continue
        sizes[siglum] = len(ours.texts)
        for (row, side), number, own in places:
            if own is None or own == number:
                continue
            lines.append(row.line)
            if source.choices.go_by != "numbers":
                row.cells[f"segment_{side}"] = str(own)
            elif 1 <= number <= len(ours.texts):
                row.cells[f"text_{side}"] = ours.texts[number - 1]
            else:
                raise row.refusal(f"segment_{side}")
    if lines:
        source.notices.append(_disagreement(listed(sorted(lines)), source))
    return sizes


def _is_numbered_otherwise(places: list[tuple[int, int | None]]) -> bool:
    """Another tool's numbers, or those from before a split, run in the order of ours."""
    found = sorted({(number, own) for number, own in places if own is not None})
    if 2 * sum(own is not None for _, own in places) <= len(places):
        return True
    shifts = {own - number for number, own in found}
    in_order = all(one[0] < other[0] and one[1] < other[1] for one, other in pairwise(found))
    divided_otherwise = any(own is None for _, own in places)
    return in_order and shifts != {0} and (divided_otherwise or (len(shifts) == 1 < len(found)))


def _disagreement(rows: str, source: Source) -> Message:
    if source.choices.go_by == "numbers":
        return Message(
            "Rows whose number and text name different segments: %(rows)s. The numbers counted.",
            rows=rows,
        )
    if source.choices.ask and not source.choices.go_by:
        raise ChoiceNeeded(
            "Rows whose number and text name different segments: %(rows)s. Choose whether the "
            "numbers or the texts count, and import again.",
            rows=rows,
        )
    return Message(
        "Rows whose number and text name different segments: %(rows)s. The texts counted. If you "
        "changed the numbers, import again and let the numbers count.",
        rows=rows,
    )


def missing_rows(siglum: str, numbers: Collection[int], size: int) -> Iterator[Message]:
    edges = [0, *sorted(numbers), max(size, *numbers, 0) + 1]
    gaps = [(before + 1, after - 1) for before, after in pairwise(edges) if after - before > 1]
    if gaps and numbers:
        yield Message(
            "Segments of %(siglum)s that have no row: %(numbers)s. The import has neither their "
            "text nor their links. To take away only a link, keep its row and set its status to "
            "unlinked.",
            siglum=siglum,
            numbers=listed(first if first == last else f"{first}–{last}" for first, last in gaps),
        )


def computed_columns(
    edition: Edition, rows: Mapping[tuple[int, int, int, int], Row]
) -> Iterator[Message]:
    """`rows` are those with a link, by the positions of its versions and its segments."""
    if not any(row["change"] or row["moved"] for row in rows.values()):
        return
    changed, moved = [], []
    for pair in edition.pairs:
        for group in compare(edition, pair):
            overridden = any(link.change for link in group.links)
            for link in group.links:
                row = rows[pair.a, pair.b, link.a, link.b]
                # Emphasis is not read from a table, so a difference in it cannot be found.
                said = KINDS.get(row["change"])
                fits = said == group.change or (said, group.change) == ("emphasis", "identical")
                if row["change"] and not overridden and not fits:
                    changed.append(row.line)
                found = "yes" if link in group.moved_links else "no"
                if row["moved"] and ANSWERS.get(row["moved"]) != found:
                    moved.append(row.line)
    if changed:
        yield Message(
            "Rows whose column change differs from what Crossline finds: %(rows)s. That column is "
            "not read. To choose a kind of change, write it in editor_change.",
            rows=listed(sorted(changed)),
        )
    if moved:
        yield Message(
            "Rows whose column moved does not fit their numbers: %(rows)s. That column is not "
            "read, and the numbers give the order of each text. If you changed a number to link "
            "another segment, change the text beside it too.",
            rows=listed(sorted(moved)),
        )
