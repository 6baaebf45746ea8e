"""Which word links an export holds, and what it says while proposals are missing."""

from dataclasses import replace

from django.utils.translation import gettext as _

from alignment._differing.deriving import turned
from alignment._differing.groups import are_two_languages
from alignment._differing.link_groups import link_groups
from alignment.edition import Edition, Pair
from alignment.exchange import FORMATS
from alignment.exchange._losses import WORD_DECISIONS, WORD_LINKS
from alignment.messages import Message
from alignment.spans import span_at
from alignment.word_links._decided import WordPassage, with_words, word_passages
from alignment.word_links._passages import linked_wordings
from annotations.layers.word_decisions import word_decisions_of
from annotations.refusals import Refused
from annotations.synopsis.comparison import Comparison

WITH_WORDS = ("jsonl", "tei", "pharaoh-zip")
WITH_FINDINGS = ("html", "docx")
WORD_CHOICES = ("usual", "all", "decided")
"""Each has what people decided. The `usual` one has proposals only for translations, since most
words within one language are simply linked to themselves."""


def has_translation(comparison: Comparison) -> bool:
    languages = {version.language for version in comparison.columns}
    return any(are_two_languages(one, other) for one in languages for other in languages)


def has_word_decisions(comparison: Comparison) -> bool:
    shown = (one for one in comparison.seen if one.versions <= set(comparison.columns))
    return any(one.edited_layer and word_decisions_of(one.edited_layer) for one in shown)


def with_chosen_words(
    comparison: Comparison, edition: Edition, format: str, choice: str
) -> tuple[Edition, bool]:
    """And whether it lacks proposals that are yet to come. Who asked for all of them must wait."""
    choice = "all" if (format, choice) == ("pharaoh-zip", "usual") else choice
    pairs, awaited = [], 0
    for pair in edition.pairs:
        languages = edition.versions[pair.a].language, edition.versions[pair.b].language
        if choice == "all" or (choice == "usual" and are_two_languages(*languages)):
            passages = comparison.word_passages(pair, finds=False)
        else:
            passages = _decided(comparison, edition, pair)
        awaited += sum(one.awaits_proposals for one in passages)
        pairs.append(with_words(pair, passages))
    if awaited and choice == "all":
        raise Refused(
            _(
                "The words are still being linked. Passages to come: %(count)d. Export again in a "
                "moment."
            )
            % {"count": awaited}
        )
    edition = replace(edition, pairs=tuple(pairs))
    if choice == "decided":
        return edition, False
    # The findings of translations are kept from the synopsis, and take long to make anew.
    found = zip(pairs, comparison.with_word_findings(edition).pairs, strict=True)
    whole = (new if new.word_findings else old for old, new in found)
    return replace(edition, pairs=tuple(whole)), bool(
        awaited
    ) or comparison.word_progress.has_failed


def word_losses(comparison: Comparison, choice: str) -> dict[str, tuple[Message, ...]]:
    """For each format. They are not found from an edition, since a book's word links are many."""
    is_decided = has_word_decisions(comparison)
    applies = {WORD_DECISIONS: is_decided, WORD_LINKS: is_decided or has_translation(comparison)}
    losses = {
        name: tuple(loss for loss in format.left_out if applies.get(loss))
        for name, format in FORMATS.items()
    }
    progress = comparison.word_progress
    if progress.done < progress.total:
        missing = Message(
            "Passages that have no proposed word links so far: %(count)s of %(total)s.",
            count=progress.total - progress.done,
            total=progress.total,
        )
        for name in (*WITH_FINDINGS, *WITH_WORDS * (choice != "decided")):
            losses[name] = (missing, *losses[name])
    return losses


def _decided(comparison: Comparison, edition: Edition, pair: Pair) -> list[WordPassage]:
    """Only the passages with decisions are looked at, and none is sent to be linked."""
    seen = comparison.between(comparison.columns[pair.a], comparison.columns[pair.b])
    if not (seen and seen.edited_layer and (decisions := word_decisions_of(seen.edited_layer))):
        return []
    if seen.pair.a.version != comparison.columns[pair.a]:
        decisions = tuple(map(turned, decisions))
    a, b = versions = edition.versions[pair.a], edition.versions[pair.b]
    in_a = {span_at(a.segments, start) for one in decisions for start, _end in one.a}
    in_b = {span_at(b.segments, start) for one in decisions for start, _end in one.b}
    groups = (g for g in link_groups(pair.links) if in_a & {*g.a} or in_b & {*g.b})
    links = tuple(link for group in groups for link in group.links)
    wordings = linked_wordings(edition, replace(pair, links=links))
    return word_passages(versions, wordings, [()] * len(wordings), decisions, finds=False)
