"""Passages with their word links, as a reader gets them."""

import json
from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256

from django.conf import settings

from alignment._differing.link_groups import link_groups
from alignment.aligning import Candidate
from alignment.edition import Link, Version, WordDecision
from alignment.word_links import link_words
from alignment.word_links._decided import WordPassage, word_passages
from alignment.word_links._passages import Wording, _wording
from annotations.layers.as_edition import pair_of, version_of
from annotations.layers.overlay import Overlay, Place, shown_run
from annotations.layers.word_decisions import word_decisions_of
from annotations.models import Layer, Pair, Work
from annotations.models.word_proposals import WordProposal


def layer_passages(
    pair: Pair, layer: Layer | None, around: Iterable[Place] | None = None
) -> list[WordPassage]:
    """As the workbench has them: all, or those that hold these segments.

    The caller has checked that the user sees the layer.
    """
    run = shown_run(pair, layer)
    links = pair_of(Overlay(pair, layer, run), run).links
    places = None if around is None else set(around)
    firsts = places and {x.a for x in links if ("a", x.a) in places or ("b", x.b) in places}
    versions = version_of(pair.a), version_of(pair.b)
    decisions = word_decisions_of(layer) if layer else ()
    return read_passages(
        pair.work, versions, links, decisions, None if places is None else {*firsts}
    )


def read_passages(
    work: Work,
    versions: tuple[Version, Version],
    links: Iterable[Link],
    decisions: Sequence[WordDecision],
    around: Collection[int] | None = None,
) -> list[WordPassage]:
    """All that these links connect, or those with these segments of the first version."""
    groups = [g for g in link_groups(links) if around is None or any(n in around for n in g.a)]
    wordings = [(_wording(versions[0], g.a), _wording(versions[1], g.b)) for g in groups]
    return word_passages(versions, wordings, _proposals(work, wordings), decisions)


def _proposals(work: Work, wordings: Sequence[tuple[Wording, Wording]]) -> list[list[Candidate]]:
    model = settings.EMBEDDING_MODELS[0]
    words = [(a.words, b.words) for a, b in wordings]
    digests = [sha256(json.dumps([model, one]).encode()).hexdigest() for one in words]
    known = dict(work.word_proposals.values_list("digest", "links"))
    missing = {d: one for d, one in zip(digests, words, strict=True) if d not in known}
    found = link_words(list(missing.values()), None if model == "none" else model)
    for digest, own in zip(missing, found.links, strict=True):
        known[digest] = [[link.a, link.b, link.score] for link in own]
    rows = [WordProposal(work=work, digest=digest, links=known[digest]) for digest in missing]
    WordProposal.objects.bulk_create(rows, ignore_conflicts=True)
    return [[Candidate(*link) for link in known[digest]] for digest in digests]
