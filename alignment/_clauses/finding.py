"""All steps from two versions' own EDUs to clauses that are cut alike."""

from dataclasses import dataclass

from alignment._clauses.alike import cut_alike, linked_passages
from alignment._clauses.places import Clauses
from alignment.aligning import Settings, align, side_of
from alignment.embedding import EmbeddingCache
from alignment.messages import Message, Progress
from alignment.spans import Span
from alignment.word_links import link_words

_WITHOUT_MODEL = Message("Without a language model, each language keeps its own clauses.")


@dataclass(frozen=True)
class Alike:
    """There are no `edus` if the model could not be had."""

    edus: tuple[tuple[Span, ...], tuple[Span, ...]] | None
    notices: tuple[Message, ...] = ()


def find_alike(
    a: Clauses, b: Clauses, settings: Settings, cache: EmbeddingCache, progress: Progress | None
) -> Alike:
    """Align the sentences, link their words, and move the boundaries."""
    if not settings.model:
        return Alike(None)
    sides = side_of(a.version), side_of(b.version)
    # Whatever goes wrong here is reported when the clauses are aligned.
    sentences = align(*sides, settings, cache=cache, progress=progress)
    if not sentences.settings.model:
        return Alike(None)
    passages = linked_passages(a, b, sentences.links)
    words = [(ours.words, theirs.words) for ours, theirs in passages]
    found = link_words(words, settings.model, progress=progress)
    if not found.model:
        return Alike(None, (found.notices[0], _WITHOUT_MODEL))
    return Alike(cut_alike(a, b, passages, found.links), found.notices)
