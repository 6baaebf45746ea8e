"""Cutting sentences into elementary discourse units."""

from collections.abc import Sequence

from alignment.spans import Span

EDU_LANGUAGES: tuple[str, ...] = ("de", "en")


def split_edus(text: str, sentences: Sequence[Span], language: str) -> list[Span]:
    import re

    from alignment.segmenting._cutting import cut

    starts = re.finditer(r"[;:] |, (?=weil|wenn|aber|obwohl|because|but|when|which)", text)
    return cut(text, sentences, (start.end() for start in starts))
