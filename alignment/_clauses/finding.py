"""All steps from two versions' own EDUs to clauses that are cut alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from alignment._clauses.alike import cut_alike, linked_passages
from alignment._clauses.places import Clauses
from alignment.aligning import Candidate, Settings, align, side_of
from alignment.embedding import EmbeddingCache, ModelUnavailable
from alignment.messages import Message, Progress
from alignment.spans import Span
from alignment.word_links import link_words
from alignment.word_links._passages import Wording

Linker = Callable[[Sequence[tuple[Wording, Wording]], str], Sequence[Sequence[Candidate]]]
"""Gives a model's word links for each passage, or raises `ModelUnavailable`."""

_WITHOUT_MODEL = Message("Without a language model, each language keeps its own clauses.")


@dataclass(frozen=True)
class Alike:
    """There are no `edus` if the model could not be had."""

    edus: tuple[tuple[Span, ...], tuple[Span, ...]] | None
    notices: tuple[Message, ...] = ()


def find_alike(
    a: Clauses,
    b: Clauses,
    settings: Settings,
    cache: EmbeddingCache,
    progress: Progress | None,
    linker: Linker | None = None,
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
    if linker:
        try:
            return Alike(cut_alike(a, b, passages, linker(passages, settings.model)))
        except ModelUnavailable as error:
            return Alike(None, (error.message, _WITHOUT_MODEL))
    words = [(ours.words, theirs.words) for ours, theirs in passages]
    found = link_words(words, settings.model, progress=progress)
    if not found.model:
        return Alike(None, (found.notices[0], _WITHOUT_MODEL))
    return Alike(cut_alike(a, b, passages, found.links), found.notices)
