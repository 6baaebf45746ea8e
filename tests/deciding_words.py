"""Short ways to decide on words, and to see what is decided."""

from alignment._words import token_spans
from annotations.layers.commands.words import ConfirmWords, DecideWords
from annotations.texts.segments import sides_of
from annotations.word_links.passages import layer_passages
from tests.building import anchor, do, fresh


def spans(layer, side, words):
    """Of these words, where they first stand together."""
    at = sides_of(fresh(layer).pair)[side].text.index(words)
    return [(at + start, at + end) for start, end in token_spans(words)]


def decide(layer, kind, a="", b="", actor=None):
    return do(layer, DecideWords(kind, spans(layer, "a", a), spans(layer, "b", b)), actor)


def confirm(layer, segment, links, lacking="", actor=None):
    """`links` maps words of A to words of B, and `lacking` are words of A."""
    ends = [(spans(layer, "a", a)[0], spans(layer, "b", b)[0]) for a, b in links.items()]
    findings = [("a", span) for span in spans(layer, "a", lacking)]
    return do(layer, ConfirmWords(anchor(layer, "a", segment), ends, findings), actor)


def passages(layer):
    layer = fresh(layer)
    return layer_passages(layer.pair, layer)


def decided(layer):
    """Each decision that is applied, as "kind: words of A | words of B"."""

    def worded(wording, chosen):
        return " ".join(wording.words[wording.spans.index(span)] for span in chosen)

    return sorted(
        f"{one.kind}: {worded(passage.a, one.a)} | {worded(passage.b, one.b)}".strip()
        for passage in passages(layer)
        for one in passage.decisions
    )


def lapsed(layer):
    return {(one.cause, *one.decision.words) for own in passages(layer) for one in own.lapsed}
