"""Which of two texts Vecalign's first numbers count in. Its files do not say."""

import math
import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from alignment._words import fold
from alignment.edition import Version
from alignment.exchange._choices import ChoiceNeeded
from alignment.exchange._source import Source
from alignment.messages import Message

Group = tuple[list[int], list[int]]
_Order = tuple[Version, ...]

_MOST_GROUPS = 500
_LONGEST_PASSAGE = 1000
_LEAST_LEAD = 0.25


def sizes_of(groups: Sequence[Group]) -> list[int]:
    """How many segments each side has at least."""
    return [max((n for group in groups for n in group[side]), default=-1) + 1 for side in (0, 1)]


def in_order(given: _Order, groups: Sequence[Group], source: Source) -> _Order:
    """By the user's word, the numbers of lines, what the links would join, or the file's name."""
    orders, sizes = [given, given[::-1]], sizes_of(groups)
    with_texts = len(source.others) == 2
    if source.choices.first:
        return orders[_chosen(given, source)]
    spare = [[len(v.segments) - n for v, n in zip(order, sizes, strict=True)] for order in orders]
    fitting = [n for n in (0, 1) if min(spare[n]) >= 0]
    if len(fitting) < 2:
        return orders[fitting[0]] if fitting and with_texts else given
    lead, doubt = _lead(given, groups)
    named = [order for order in orders if with_texts and _is_named(order, source.file.name)]
    if len(named) == 1 and (abs(lead) < 2 * doubt or (lead >= 0) == (named[0] is given)):
        return named[0]
    if not doubt:
        return given  # Either way round, the same lines are linked.
    if abs(lead) >= max(_LEAST_LEAD, 0.9 * doubt):
        order = orders[lead < 0]
        if with_texts or order is not given:
            source.notices.append(
                Message(
                    "The file does not say which text its first numbers count in. The links fit "
                    "best if that is %(siglum)s, so they were read that way.",
                    siglum=order[0].siglum,
                )
            )
        return order
    if with_texts:
        source.notices.append(_undecided(given, source))
    return given


def _chosen(given: _Order, source: Source) -> int:
    names = [{version.siglum} for version in given]
    for own, file in zip(names, source.others if len(source.others) == 2 else (), strict=False):
        own |= {file.name, file.name.rpartition("/")[2]}
    for form in (str, str.casefold):
        wanted = form(source.choices.first.strip())
        if len(found := [n for n in (0, 1) if wanted in map(form, names[n])]) == 1:
            return found[0]
    raise ChoiceNeeded(
        "There is no text “%(name)s”. As Vecalign’s first text, name %(one)s or %(other)s.",
        name=source.choices.first,
        one=given[0].siglum,
        other=given[1].siglum,
    )


def _undecided(given: _Order, source: Source) -> Message:
    if source.choices.ask:
        raise ChoiceNeeded(
            "The links fit the texts either way round. As Vecalign’s first text, name %(one)s or "
            "%(other)s, and import again.",
            one=given[0].siglum,
            other=given[1].siglum,
        )
    return Message(
        "The links fit the texts either way round, and were read with %(one)s first. If they are "
        "mirrored, import again and name %(other)s as Vecalign’s first text.",
        one=given[0].siglum,
        other=given[1].siglum,
    )


def _is_named(order: _Order, path: str) -> bool:
    """As in "A.B.align", "de-fr.txt" or "text.defr"."""
    both = r"[\W_]?".join(re.escape(version.siglum) for version in order)
    return bool(re.search(rf"(?<![^\W_]){both}(?![^\W_])", path.rpartition("/")[2]))


def _lead(given: _Order, groups: Sequence[Group]) -> tuple[float, float]:
    """By how much the links fit better as given than mirrored, and how much of that may be chance.

    Linked passages are alike in length even in two languages, and share names and numbers.
    """
    texts = [version.segment_texts() for version in given]
    scale = max(len(given[0].text), 1) / max(len(given[1].text), 1)

    def fit(first: list[int], second: list[int]) -> float:
        one, other = " ".join(texts[0][n] for n in first), " ".join(texts[1][n] for n in second)
        shorter, longer = sorted((len(one), len(other) * scale))
        wording = fuzz.ratio(fold(one[:_LONGEST_PASSAGE]), fold(other[:_LONGEST_PASSAGE])) / 100
        return wording + shorter / max(longer, 1)

    linked = {(tuple(a), tuple(b)) for a, b in groups if a and b}
    telling = [(a, b) for a, b in groups if a and b and (tuple(b), tuple(a)) not in linked]
    gains = [fit(a, b) - fit(b, a) for a, b in telling[:: len(telling) // _MOST_GROUPS + 1]]
    # Where the texts are no help at all, there is still a doubt.
    return sum(gains), max(math.hypot(*gains), 1e-9) if gains else 0.0
