"""Which word links an export holds, and how it gets the proposals that are yet to come."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from django.utils.translation import gettext as _

from alignment._differing.deriving import turned
from alignment.edition import Edition, Pair, WordDecision
from alignment.exchange import FORMATS
from alignment.exchange._losses import WORD_DECISIONS, WORD_LINKS
from alignment.messages import Message, Progress
from alignment.word_links._decided import WordPassage, decided_passages, with_words
from annotations.concordance.translations import has_translation
from annotations.layers.word_decisions import word_decisions_of
from annotations.synopsis.comparison import Comparison
from annotations.synopsis.words import Ends
from annotations.word_links.linking import with_all_words
from annotations.word_links.proposals import Source

_PHARAOH = "pharaoh-zip"
SITE = "site"
WITH_WORDS = ("jsonl", "tei", _PHARAOH, SITE)
WITH_FINDINGS = ("html", "docx")
WORD_CHOICES = ("usual", "all", "decided")
"""Each has what people decided. The `usual` one has proposals only for translations, since most
words within one language are simply linked to themselves."""

Losses = dict[str, tuple[Message, ...]]


@dataclass(frozen=True)
class Awaiting:
    """An edition with people's decisions on words. A pair with a source is to get its proposals."""

    edition: Edition
    sources: tuple[Source | None, ...]


def has_word_decisions(comparison: Comparison) -> bool:
    return any(any(_decisions(comparison, ends)) for ends in _aligned(comparison))


def proposing(comparison: Comparison, edition: Edition, format: str, choice: str) -> list[Ends]:
    """The pairs of which the file has proposals, or the findings that follow from those."""
    ends = [(pair.a, pair.b) for pair in edition.pairs]
    if format in WITH_FINDINGS:
        return comparison.words.translations(ends)
    if format not in WITH_WORDS or choice == "decided":
        return []
    return ends if asks_for_all(format, choice) else comparison.words.translations(ends)


def asks_for_all(format: str, choice: str) -> bool:
    return format in WITH_WORDS and choice != "decided" and (choice == "all" or format == _PHARAOH)


def with_present_words(
    comparison: Comparison, edition: Edition, format: str, proposed: Collection[Ends]
) -> Edition:
    """With what people decided, and the proposals that the `proposed` pairs have so far."""
    if format not in WITH_WORDS:
        return comparison.with_word_findings(edition) if proposed else edition

    def filled(pair: Pair) -> Pair:
        if (ends := (pair.a, pair.b)) not in proposed:
            return _decided(comparison, edition, pair)
        pair = with_words(pair, comparison.word_passages(pair, finds=False))
        # Those of a translation are kept from the synopsis, and take long to find anew.
        is_kept = comparison.words.translations([ends])
        return replace(pair, word_findings=comparison.words.findings(ends)) if is_kept else pair

    return replace(edition, pairs=tuple(map(filled, edition.pairs)))


def awaiting(comparison: Comparison, edition: Edition, proposed: Collection[Ends]) -> Awaiting:
    pairs = (_decided(comparison, edition, pair) for pair in edition.pairs)
    ends = ((pair.a, pair.b) for pair in edition.pairs)
    sources = (comparison.words.source(two) if two in proposed else None for two in ends)
    return Awaiting(replace(edition, pairs=tuple(pairs)), tuple(sources))


def completed(awaited: Awaiting, report: Progress) -> tuple[Edition, bool]:
    """For a worker. Also says whether proposals are still missing, since the model failed."""
    edition, pairs, is_incomplete = awaited.edition, [], False
    for pair, source in zip(edition.pairs, awaited.sources, strict=True):
        filled, lacks = with_all_words(edition, pair, source, report) if source else (pair, False)
        pairs.append(filled)
        is_incomplete |= lacks
    return replace(edition, pairs=tuple(pairs)), is_incomplete


def as_incomplete(name: str) -> str:
    stem, _dot, extension = name.rpartition(".")
    return f"{stem} ({_('word links incomplete')}).{extension}"


def with_word_losses(comparison: Comparison, losses: Losses, choice: str, waits: bool) -> Losses:
    """An export that `waits` gets the proposals that are under way.

    The edition is not asked, since a book's word links take long to gather.
    """
    is_decided = has_word_decisions(comparison)
    applies = {
        WORD_DECISIONS: is_decided,
        WORD_LINKS: is_decided or has_translation(comparison.columns),
    }
    found = {
        name: (*lost, *filter(applies.get, FORMATS[name].left_out)) for name, lost in losses.items()
    }
    if is_decided and (count := comparison.remembered("lapsed", partial(_lapsed, comparison))):
        lapsed = Message(
            "Decisions on words are left out where their words are gone, or no longer in one "
            "linked passage: %(count)s.",
            count=count,
        )
        found |= {name: (lapsed, *found[name]) for name in WITH_WORDS}
    progress = comparison.word_progress
    if progress.done < progress.total and not (waits and progress.is_under_way):
        missing = Message(
            "Passages that have no proposed word links so far: %(count)s of %(total)s.",
            count=progress.total - progress.done,
            total=progress.total,
        )
        for name in (*WITH_FINDINGS, *WITH_WORDS * (choice != "decided")):
            found[name] = (missing, *found[name])
    return found


def _aligned(comparison: Comparison) -> list[Ends]:
    columns = comparison.columns
    pairs = (one.pair for one in comparison.seen if one.versions <= set(columns))
    return [(columns.index(pair.a.version), columns.index(pair.b.version)) for pair in pairs]


def _decisions(comparison: Comparison, ends: Ends) -> Iterator[WordDecision]:
    a, b = (comparison.columns[at] for at in ends)
    if (seen := comparison.between(a, b)) and seen.edited_layer:
        decisions = word_decisions_of(seen.edited_layer)
        yield from decisions if seen.pair.a.version == a else map(turned, decisions)


def _lapsed(comparison: Comparison) -> int:
    """How many decisions hold in no passage. They are numbered anew, since a gold's have no key."""
    edition, count = comparison.arranged(_aligned(comparison)), 0
    for pair in edition.pairs:
        own = _decisions(comparison, (pair.a, pair.b))
        numbered = [replace(one, key=n) for n, one in enumerate(own)]
        held = {one.key for passage in _laid(edition, pair, numbered) for one in passage.decisions}
        count += len(numbered) - len(held)
    return count


def _decided(comparison: Comparison, edition: Edition, pair: Pair) -> Pair:
    decisions = list(_decisions(comparison, (pair.a, pair.b)))
    return with_words(pair, _laid(edition, pair, decisions))


def _laid(edition: Edition, pair: Pair, decisions: Sequence[WordDecision]) -> list[WordPassage]:
    """Only the passages with decisions are looked at, and none is sent to be linked."""
    return decided_passages(
        (edition.versions[pair.a], edition.versions[pair.b]), pair.links, decisions
    )
