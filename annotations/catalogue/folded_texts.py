"""The texts that a web process keeps ready for searching.

Folding a novel takes far longer than searching it. Each is kept with the stamp of its sentences,
which is new with every revision. So processes need not know of each other.
"""

from collections import OrderedDict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from threading import Lock
from uuid import UUID

from alignment.marked_text import MarkedText
from annotations.catalogue.matching import Folded
from annotations.models import Segmentation, Text
from annotations.models.parts import KEYS_A_QUERY, in_parts

MOST_CHARACTERS = 25_000_000
"""About sixty novels. Each character takes two to four bytes."""


@dataclass(frozen=True)
class FoldedText:
    """`marked` lacks the markup, and `asides` has the folded words of each of its asides."""

    stamp: UUID
    marked: MarkedText
    words: Folded
    asides: tuple[Folded, ...]


_kept: OrderedDict[int, FoldedText] = OrderedDict()
_lock = Lock()


def folded_texts(sentences: list[Segmentation]) -> Iterator[tuple[Segmentation, FoldedText]]:
    """In no order. What finds no room is folded again for each search."""
    missing: dict[int, Segmentation] = {}
    with _lock:
        found = []
        for one in sentences:
            if (kept := _kept.pop(one.version_id, None)) and kept.stamp == one.stamp:
                _kept[one.version_id] = kept
                found.append((one, kept))
            else:
                missing[one.text_id] = one
    yield from found
    if missing:
        yield from _read(
            missing, MOST_CHARACTERS - sum(len(kept.marked.text) for _one, kept in found)
        )


def forget() -> None:
    with _lock:
        _kept.clear()


def _read(
    missing: Mapping[int, Segmentation], room: int
) -> Iterator[tuple[Segmentation, FoldedText]]:
    """Other searches' texts make way. This search's do not, or none would be left for the next."""
    for keys in in_parts(missing, KEYS_A_QUERY):
        for text in Text.objects.filter(pk__in=keys).iterator(8):
            one, marked = missing[text.pk], replace(text.marked, markup=())
            asides = tuple(Folded(aside.text) for aside in marked.asides)
            folded = FoldedText(one.stamp, marked, Folded(marked.text), asides)
            if len(marked.text) <= room:
                room -= len(marked.text)
                with _lock:
                    _kept[one.version_id] = folded
            yield one, folded
    with _lock:
        excess = sum(len(kept.marked.text) for kept in _kept.values()) - MOST_CHARACTERS
        while excess > 0:
            excess -= len(_kept.popitem(last=False)[1].marked.text)
