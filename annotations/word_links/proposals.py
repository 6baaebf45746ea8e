"""Whose word proposals a reader gets, and finding them by a passage's wording."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.db.models import Count, Max, QuerySet

from alignment._differing.remembering import by_wording
from alignment.aligning import Candidate
from alignment.word_links import MOST_WORDS, link_words
from alignment.word_links._likeness import is_lightly_changed
from alignment.word_links._passages import words_in
from annotations import access
from annotations.layers.overlay import shown_run
from annotations.models import Layer, Pair, Run
from annotations.models.parts import KEYS_A_QUERY, in_parts
from annotations.models.word_proposals import WordProposal

Proposals = tuple[Candidate, ...]
Linked = dict[str, tuple[int, datetime]]
"""The key of each passage's proposals, and when they were made, by its digest."""


@dataclass(frozen=True)
class Texts:
    """The two sides of a passage.

    They are stored and linked in sorted order, so that it does not matter which one is the base.
    """

    a: str
    b: str

    @property
    def ordered(self) -> list[str]:
        return sorted((self.a, self.b))

    @cached_property
    def digest(self) -> str:
        return sha256("\0".join(self.ordered).encode()).hexdigest()

    def oriented(self, links: Iterable[Sequence[Any]]) -> list[tuple[Any, ...]]:
        """From the order of `a` and `b` to the sorted one, or back."""
        return sorted((i, j, score) if self.a <= self.b else (j, i, score) for i, j, score in links)

    @property
    def is_reworded(self) -> bool:
        """Whether, within one language, spelling does not tell which words correspond."""
        return self.a != self.b and _is_reworded(*self.ordered)

    def spelled(self) -> Proposals:
        return tuple(Candidate(*link) for link in self.oriented(_spelled(*self.ordered)))


@dataclass(frozen=True)
class Source:
    """`model` is empty where there is none. Nothing is proposed to one from whom it `is_hidden`.

    Imported proposals overrule the model's until the pair is aligned with a model.
    `drafts` are the pairs whose links may be replaced in a moment.
    """

    work: int
    model: str
    is_hidden: bool = False
    prefers_imported: bool = True
    drafts: tuple[int, ...] = ()

    @property
    def can_link(self) -> bool:
        return bool(self.model) and not self.is_hidden

    def linked(self, digests: Collection[str] | None = None) -> Linked:
        """Of all passages, or of these."""
        rows = WordProposal.objects.linked().filter(work=self.work)
        models = [self.model, WordProposal.IMPORTED] if self.prefers_imported else [self.model]
        imported_last = rows.filter(model__in=models).order_by("-model")
        listed: QuerySet[Any, Any] = imported_last.values_list("digest", "pk", "linked_at")
        found = listed if digests is None else among(listed, "digest", digests)
        return {} if self.is_hidden else {digest: (pk, time) for digest, pk, time in found}

    def proposals(
        self, passages: Sequence[Texts], linked: Linked | None = None
    ) -> dict[Texts, Proposals]:
        """Of those that have some in store, or had when `linked` was read."""
        digests = {one.digest for one in passages}
        linked = self.linked(digests) if linked is None else linked
        rows = WordProposal.objects.values_list("digest", "links")
        stored = dict(among(rows, "pk", [linked[one][0] for one in digests if one in linked]))
        return {
            one: tuple(Candidate(*link) for link in one.oriented(stored[one.digest]))
            for one in passages
            if one.digest in stored
        }


def source_of(pair: Pair, layer: Layer | None, run: Run | None) -> Source:
    """A gold or an imported layer hides no word proposals, since nobody who is blind sees one."""
    is_hidden = bool(layer and access.is_unaided(layer))
    drafts = (pair.pk,) if run and run.is_draft else ()
    if layer and not (layer.shows_proposals or is_hidden):
        run = shown_run(pair, None)
    used, usual = run.model if run else "", settings.EMBEDDING_MODELS[0]
    model = used or ("" if usual == "none" else usual)
    return Source(pair.work_id, model, is_hidden, prefers_imported=not used, drafts=drafts)


def joined(sources: Sequence[Source]) -> Source:
    """For a pair that is derived from these. It must not show what one of them hides."""
    return replace(
        min(sources, key=lambda one: one.prefers_imported),
        is_hidden=any(one.is_hidden for one in sources),
        drafts=tuple(pair for one in sources for pair in one.drafts),
    )


def state_of(work: int) -> tuple[object, ...]:
    """Changes whenever a work gains or loses word proposals."""
    rows = WordProposal.objects.linked().filter(work=work)
    return tuple(rows.aggregate(Count("linked_at"), Max("linked_at")).values())


def among(rows: QuerySet[Any, Any], field: str, values: Iterable[Any]) -> Iterator[Any]:
    for part in in_parts(values, KEYS_A_QUERY):
        yield from rows.filter(**{f"{field}__in": part})


@by_wording
def _is_reworded(a: str, b: str) -> bool:
    ours, theirs = words_in(a), words_in(b)
    return max(len(ours), len(theirs)) <= MOST_WORDS and not is_lightly_changed(ours, theirs)


@by_wording
def _spelled(a: str, b: str) -> tuple[tuple[int, int, float], ...]:
    links = link_words([(words_in(a), words_in(b))], None).links[0]
    return tuple((link.a, link.b, link.score) for link in links)
