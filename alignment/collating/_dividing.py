"""A change that holds another version's change is divided, so that their agreement shows.

If B reads "Ergo" for "Igitur", and C reads "Ergo" for "Igitur et cetera", then both have "Ergo"
for "Igitur", and C omits "et cetera".
"""

from collections.abc import Mapping, Sequence

from alignment.collating._matching import FIRM, Box, gaps
from alignment.collating._narrowing import OF_WORDING, kind_by_shape
from alignment.collating._witness import Change, Witness
from alignment.collating._wording import TIES

_LONGEST_DIVIDED = 8
"""In a longer change, a word or two agree with another version by chance."""

_Wording = tuple[int, int, tuple[str, ...]]
"""The slots of a change, and the keys of the version's words."""


def divided(changes: Sequence[Change], witnesses: Mapping[int, Witness]) -> Sequence[Change]:
    short = [one for one in changes if one.kind in OF_WORDING and _is_short(one.box)]
    if len({change.version for change in short}) < 2:
        return changes
    known = {_wording(change, witnesses[change.version]): change.box for change in short}
    parts = {change: _parts(change, witnesses[change.version], known) for change in short}
    return [part for change in changes for part in parts.get(change, [change])]


def _is_short(box: Box) -> bool:
    """A long cut that leaves a word or two counts too."""
    return box.size <= _LONGEST_DIVIDED or box.width < FIRM


def _wording(change: Change, witness: Witness) -> _Wording:
    words = witness.own.written(change.box.b, change.box.b_end)
    return change.start, change.end, tuple(witness.sides.spelling[word] for word in words)


def _parts(change: Change, witness: Witness, known: Mapping[_Wording, Box]) -> list[Change]:
    if change.kind != "substitution" or change.box.size == 1 or witness.sides.translated:
        return [change]
    for end in _ends_like(change.box, known):
        left = max(gaps([end], change.box), key=lambda box: box.size)
        shared, rest = (witness.change(box, kind_by_shape(box)) for box in (end, left))
        if (
            _wording(shared, witness) in known
            # Any change could be said to add a word, so that takes more evidence.
            and (left.height or _wording(rest, witness) in known)
            and _can_part(witness, *sorted((end, left)))
            and _differs(witness, left)
        ):
            return _parts(shared, witness, known) + _parts(rest, witness, known)
    return [change]


def _ends_like(box: Box, known: Mapping[_Wording, Box]) -> list[Box]:
    """The box's smaller ends that have the words of the base and the size of a known change.

    An omission is none: "sehr gern] nie" does not agree with another version's "sehr] om.".
    """
    found = set()
    for other in known.values():
        if box.a <= other.a and other.a_end <= box.a_end and 0 < other.width <= box.width:
            if other.a == box.a:
                found.add(Box(other.a, other.a_end, box.b, box.b + other.width))
            if other.a_end == box.a_end:
                found.add(Box(other.a, other.a_end, box.b_end - other.width, box.b_end))
    return sorted(found - {box}, key=lambda one: (-one.width, one.height, one))


def _can_part(witness: Witness, head: Box, tail: Box) -> bool:
    """No variant would tell of signs that differ between the two, and no compound is cut.

    Words that are added at an end of a move would seem to stand outside it.
    """
    if any(not one.height and one.a in witness.torn for one in (head, tail)):
        return False
    old = witness.base.signs(tail.a) if head.height and tail.height else ""
    new = witness.own.signs(tail.b) if head.width and tail.width else ""
    return old == new and old not in TIES


def _differs(witness: Witness, box: Box) -> bool:
    old, new = witness.sides.keys(box)
    if not (old and new):
        return True
    is_respelled = witness.sides.spelling.is_respelled(*witness.sides.written(box))
    return old[0] != new[0] and old[-1] != new[-1] and not is_respelled
