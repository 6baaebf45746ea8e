"""Word links as an attribute of the sentence. The script makes elements of them when it must."""

from bisect import bisect_left
from collections import Counter

from alignment._connected import connected
from alignment._files.storable import storable
from alignment.exchange._site.reading._arrangement import Arrangement
from alignment.spans import Span


class LinkedWords:
    """Words that links connect, in any versions, share a number within their passage."""

    def __init__(self, arrangement: Arrangement) -> None:
        self._versions = arrangement.versions
        self._words: list[list[tuple[int, int, int]]] = [[] for _ in self._versions]
        ties = (
            ((pair.a, link.a), (pair.b, link.b))
            for pair in arrangement.edition.pairs
            for link in pair.word_links
        )
        counts = Counter[int]()
        for group in connected(ties):
            spots = (arrangement.spot_at(version, start) for version, (start, _) in group)
            passages = {arrangement.passages[version][n] for version, n in spots}
            number = max(counts[passage] for passage in passages)
            for passage in passages:
                counts[passage] = number + 1
            for version, (start, end) in group:
                self._words[version].append((start, end, number))
        for own in self._words:
            own.sort()

    def packed(self, version: int, span: Span) -> str:
        """For each word the gap before it, its length and its number. Lengths are in UTF-16."""
        words, text = self._words[version], self._versions[version].text
        at, found = span[0], []
        for start, end, number in words[
            bisect_left(words, span[:1]) : bisect_left(words, span[1:])
        ]:
            if at <= start < (end := min(end, span[1])):
                found += [_units(text[at:start]), _units(text[start:end]), number]
                at = end
        return " ".join(map(str, found))


def _units(words: str) -> int:
    return len(storable(words).encode("utf-16-le")) // 2
