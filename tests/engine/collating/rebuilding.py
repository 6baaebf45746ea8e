"""A version's words, from nothing but the base text and what a collation says."""

from bisect import bisect_left
from collections import defaultdict

from alignment._words import word_spans, written_words


def rebuilt(base, passages, version):
    """`base` is the base's text. Of the version's own, only the words of a lacuna are looked up."""
    spans, words = word_spans(base), written_words(base)
    replaced, inserted, moved = {}, defaultdict(list), {}

    def index(offset):
        return bisect_left(spans, (offset,))

    def replace(span, own_span, new):
        first, end = map(index, span)
        if first == end:
            inserted[first].append((own_span, new))
        else:
            assert first not in replaced
            replaced[first] = end, new

    number, text = version
    for passage in passages:
        for lacuna in passage.lacunae:
            if lacuna.version == number:
                replace(lacuna.base_span, lacuna.span, written_words(text[slice(*lacuna.span)]))
        for variant in (one for own in passage.variants for one in (own, *own.carried)):
            reading = variant.readings.get(number)
            if reading and reading.kind == "move":
                first, end = map(index, variant.span)
                moved[first] = end
                inserted[index(reading.moved_to)].append((reading.span, range(first, end)))
            elif reading and reading.kind not in ("", "punctuation", "emphasis"):
                replace(variant.span, reading.span, written_words(reading.text))

    def additions(at):
        for _, new in sorted(inserted[at], key=lambda one: one[0]):
            yield from stretch(new.start, new.stop, is_moved=True) if type(new) is range else new

    def stretch(first, end, is_moved=False):
        at = first
        while at < end:
            if at > first:
                yield from additions(at)
            if at in moved and not is_moved:
                at = moved[at]
            else:
                at, new = replaced.get(at, (at + 1, [words[at]]))
                yield from new

    last = additions(len(words)) if words else ()
    return [*additions(0), *stretch(0, len(words)), *last]
