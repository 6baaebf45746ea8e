"""Words of one version that answer to words of the other, as checked links show them."""

from collections.abc import Iterable, Sequence
from zlib import crc32

import numpy as np

Glossary = tuple[tuple[int, ...], ...]
"""Each entry has the checksums of a few stems that stand for each other."""

STEM = 5
_PRIVATE_USE = 0xF0000


def checksum(text: str) -> int:
    return crc32(text.encode(errors="surrogatepass"))


def stem_checksum(form: str) -> int:
    return checksum(form[:STEM])


def glossed(
    forms: Sequence[str], in_a: np.ndarray, in_b: np.ndarray, glossary: Glossary
) -> list[str]:
    """The words of an entry are spelled alike, if each version has one that the other lacks.

    `in_a` and `in_b` are places among the `forms`. The new spelling is shorter than a stem, since
    long words in common would make the versions seem to be in one language.
    """
    entry_of = {stem: number for number, entry in enumerate(glossary) for stem in entry}
    stems = list(map(stem_checksum, forms))
    of_a, of_b = ({stems[place] for place in places.tolist()} for places in (in_a, in_b))

    def entries(own: Iterable[int]) -> set[int]:
        return {entry_of[stem] for stem in own if stem in entry_of}

    spelled = {
        stem: chr(_PRIVATE_USE + number) * (STEM - 1)
        for number in entries(of_a - of_b) & entries(of_b - of_a)
        for stem in glossary[number]
    }
    return [spelled.get(stem, form) for stem, form in zip(stems, forms, strict=True)]
