"""How much of a work's links people have checked. The site says it once, on the work's front."""

from collections.abc import Iterator

from alignment.edition import Edition
from alignment.messages import Message

_MOST_NAMED = 4


def how_checked(edition: Edition, plotted: Edition) -> Iterator[Message]:
    """A link that was accepted for its score, or whose text has changed since, is not checked.

    `plotted` has the pairs of the plot, which may be derived from the edition's.
    """
    links = [link for pair in edition.pairs if not pair.derived for link in pair.links]
    count, checked = len(links), sum(link.confirmed for link in links)
    if count and checked == count:
        yield Message("People have checked every link that was made between the passages.")
    elif checked:
        yield Message(
            "People have checked %(checked)d of the %(count)d links between the passages. The "
            "others are unchecked, and may be wrong.",
            checked=checked,
            count=count,
        )
    elif count:
        yield Message(
            "A program linked the passages. Nobody has checked its links one by one, and some may "
            "be wrong."
        )
    derived = {tuple(sorted((p.a, p.b))) for p in (*edition.pairs, *plotted.pairs) if p.derived}
    if len(derived) > _MOST_NAMED:
        yield Message(
            "Between most versions, the links follow from those with another version, and were "
            "not checked themselves."
        )
    elif derived:
        sigla = [version.siglum for version in edition.versions]
        yield Message(
            "The links of %(pairs)s follow from those with another version, and were not checked "
            "themselves.",
            pairs=", ".join(f"{sigla[a]} ↔ {sigla[b]}" for a, b in sorted(derived)),
        )
    words = [link for pair in edition.pairs for link in pair.word_links]
    if made := sum(link.origin in ("single", "imported") for link in words):
        yield Message(
            "Links between single words are a program’s, but for %(count)d that people made.",
            count=made,
        )
    elif words:
        yield Message("Links between single words are a program’s.")
