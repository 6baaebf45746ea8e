"""What an import into a pair takes of a file's word links, and what it says about the rest."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from alignment import edition
from alignment.messages import Message
from annotations.layers.as_edition import version_of
from annotations.models import Pair
from annotations.word_links.importing import store_proposals


@dataclass(frozen=True)
class ImportedWords:
    decisions: int = 0
    proposals: int = 0
    notices: tuple[Message, ...] = ()


def import_word_proposals(pair: Pair, found: edition.Pair) -> None:
    """A run has only proposals, so people's links count as such too."""
    if found.word_links:
        links = tuple(replace(link, origin="proposal") for link in found.word_links)
        versions, pairs = (
            (version_of(pair.a), version_of(pair.b)),
            (replace(found, word_links=links),),
        )
        store_proposals(pair.work, edition.Edition(versions=versions, pairs=pairs))


def imported_words(found: edition.Pair, kind: str) -> ImportedWords:
    """`kind` is "layer", "run" or "scored"."""
    notices = tuple(_notices(found, kind))
    if kind == "layer":
        return ImportedWords(decisions=len(found.word_decisions), notices=notices)
    return ImportedWords(proposals=len(found.word_links) * (kind == "run"), notices=notices)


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
