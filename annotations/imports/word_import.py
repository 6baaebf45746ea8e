"""What an import into a pair takes of a file's word links, and what it says about the rest."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from alignment import edition
from alignment._differing.link_groups import link_groups
from alignment.messages import Message
from alignment.spans import span_at
from annotations.layers.as_edition import version_of
from annotations.models import Pair
from annotations.word_links.importing import store_proposals


@dataclass(frozen=True)
class ImportedWords:
    decisions: int = 0
    proposals: int = 0
    notices: tuple[Message, ...] = ()


def import_word_proposals(pair: Pair, found: edition.Pair) -> None:
    if links := _as_proposals(pair, found):
        versions = version_of(pair.a), version_of(pair.b)
        pairs = (replace(found, word_links=links),)
        store_proposals(pair.work, edition.Edition(versions=versions, pairs=pairs))


def imported_words(pair: Pair, found: edition.Pair, kind: str) -> ImportedWords:
    """`kind` is "layer", "run" or "scored"."""
    notices = tuple(_notices(found, kind))
    if kind == "layer":
        return ImportedWords(decisions=len(found.word_decisions), notices=notices)
    proposals = _as_proposals(pair, found) if kind == "run" else ()
    return ImportedWords(proposals=len(proposals), notices=notices)


def _as_proposals(pair: Pair, found: edition.Pair) -> tuple[edition.WordLink, ...]:
    """A run has only proposals, so people's links count as such too.

    But not in a passage that has no others: a few links would displace all that the model has.
    """
    if not found.word_links:
        return ()
    segments = version_of(pair.a).segments
    first = {n: group.a[0] for group in link_groups(found.links) for n in group.a}
    passages = [(link, first[span_at(segments, link.a[0])]) for link in found.word_links]
    proposed = {passage for link, passage in passages if link.origin == "proposal"}
    return tuple(replace(link, origin="proposal") for link, at in passages if at in proposed)


def _notices(found: edition.Pair, kind: str) -> Iterator[Message]:
    proposed = sum(link.origin == "proposal" for link in found.word_links)
    if kind != "run" and proposed:
        yield Message(
            "Proposed word links that were left out: %(count)s. They come with a run that replaces "
            "the proposals.",
            count=proposed,
        )
    if kind != "layer" and found.word_decisions:
        yield Message(
            "Decisions on words in the file: %(count)s. To have them as decisions, import it as a "
            "layer.",
            count=len(found.word_decisions),
        )
    if kind == "layer" and found.word_decisions and not all(x.confirmed for x in found.links):
        yield Message(
            "Decisions on words show only in linked passages. Those in unconfirmed ones show once "
            "you take the layer into your own links."
        )
